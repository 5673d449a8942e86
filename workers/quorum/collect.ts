/** One replica's step in a phase: bytes from its children in, a certificate or an aggregate out. */
import type { Bytes, Collector, Roster, Scheme, Signed } from '../engines/scheme.ts';
import { combineValid, type Strategy } from './strategies.ts';
import { type Ballot, Tally } from './tally.ts';
import { Tree } from './tree.ts';
import { decodeAggregate, decodeVote, encodeAggregate } from './wire.ts';

/** Bytes, and the replica whose channel they came in on. */
export interface Envelope {
  from: number;
  bytes: Bytes;
}

export interface Step {
  replica: number;
  fanout: number;
  /**
   * `votes`: single votes, perhaps relayed, read in order until k are valid.
   * `aggregates`: one from each child, all merged, with the replica's own signature if it votes.
   */
  reads: 'votes' | 'aggregates';
  verify: Strategy;
  message: Bytes;
  inbox: readonly Envelope[];
  own?: Bytes;
}

export interface Outcome {
  /** The root's certificate, or an inner node's aggregate. Undefined if the root found no quorum. */
  bytes: Bytes | undefined;
  /** Whose votes it was made from. */
  signers: number[];
  blamed: number[];
}

export function collect(scheme: Scheme, step: Step): Outcome {
  const { n, k, groupKey } = scheme.roster;
  const { ballots, malformed } = open(step, scheme.roster);
  return withCollector(scheme, (collector) => {
    const tally = new Tally(collector, ballots, step.reads === 'votes' ? k : n);
    const least = step.replica === 0 ? k : 1;
    const slot = combineValid(step.verify, { collector, tally, message: step.message, least });
    const signers = tally.signers.toSorted((a, b) => a - b);
    const signature = slot === undefined ? undefined : collector.encode(slot);
    return {
      bytes: signature && (groupKey ? signature : encodeAggregate({ signers, signature }, n)),
      signers,
      blamed: [...new Set([...malformed, ...tally.blamed])].toSorted((a, b) => a - b),
    };
  });
}

export function withCollector<T>(scheme: Scheme, work: (collector: Collector) => T): T {
  const collector = scheme.collector();
  try {
    return work(collector);
  } finally {
    collector.free();
  }
}

/** Parses the inbox. Nobody may speak for a replica outside its own subtree. */
function open({ replica, fanout, reads, inbox, own }: Step, { n }: Roster): { ballots: Ballot[]; malformed: number[] } {
  const tree = new Tree(n, fanout);
  const ballots: Ballot[] = own ? [{ sender: replica, signers: [replica], signature: own, trusted: true }] : [];
  const malformed: number[] = [];
  for (const { from, bytes } of inbox) {
    const signed: Signed | undefined = reads === 'votes' ? decodeVote(bytes) : decodeAggregate(bytes, n);
    if (!signed?.signers.every((signer) => tree.descends(signer, from))) malformed.push(from);
    // A relay does not check shares, so a bad one is laid to its signer; a bad aggregate, to its sender alone.
    else ballots.push({ ...signed, sender: reads === 'votes' ? signed.signers[0]! : from });
  }
  return { ballots, malformed };
}
