/** One set-up of the leader's phase, and who says what in each round of it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { range, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { Bytes, Placement } from '../../engines/scheme.ts';
import type { Strategy } from '../../quorum/strategies.ts';
import type { Variant } from '../../quorum/thesis.ts';
import { Tree } from '../../quorum/tree.ts';

export interface Scenario {
  topology: 'star' | 'tree';
  /** Trees only. */
  fanout?: number;
  n: number;
  k: number;
  cert: 'multisig' | 'threshold';
  sig: Placement;
  verify: Strategy;
  signers: 'random' | 'first';
  invalid: number;
  /** The rest serves the reproduction of the thesis. */
  leaderVotes?: false;
  variant?: Variant;
}

export function treeOf({ n, fanout }: Pick<Scenario, 'n' | 'fanout'>): Tree {
  return new Tree(n, fanout ?? n - 1);
}

/** Whether inner nodes verify and merge. With threshold certificates they only relay. */
export function aggregates({ topology, cert }: Pick<Scenario, 'topology' | 'cert'>): boolean {
  return topology === 'tree' && cert === 'multisig';
}

/** 32 bytes that depend on the seed and on what they are for. */
export function derive(seed: number, ...purpose: (string | number)[]): Bytes {
  return sha256(utf8ToBytes(['quorumlab', seed, ...purpose].join('/')));
}

export interface Plan {
  message: Bytes;
  /** The order in which single votes reach the leader. */
  line: number[];
  /** These sign another message: a well-formed vote that only a pairing can expose. */
  faulty: Set<number>;
}

export function planRound({ topology, n, signers, invalid }: Scenario, seed: number, round: string): Plan {
  const message = derive(seed, 'message', round);
  const random = randomLcg(new DataView(derive(seed, 'line', round).buffer).getUint32(0));
  const order = signers === 'random' ? shuffler(random)(range(n)) : range(n);
  // A tree's leaves have the highest ids.
  const faulty = new Set(
    topology === 'tree' ? range(n - invalid, n) : order.filter((id) => id !== 0).slice(0, invalid),
  );
  return { message, faulty, line: [...faulty, ...order.filter((id) => !faulty.has(id))] };
}
