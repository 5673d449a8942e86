/** The Leader view's parameters, and the scenarios that their lists multiply out to. */
import { cross } from 'd3-array';
import { quorumSize } from '../../quorum/size.ts';
import {
  type Draft,
  integer,
  listOf,
  oneOf,
  orAuto,
  parse,
  type Parsed,
  type Problem,
  type Setting,
  type Values,
} from '../parameters.ts';
import { engines, MAX_PHASES, seed, workers } from '../shared-parameters.ts';
import type { Scenario } from './scenario.ts';

export const MAX_REPLICAS = 1024;
export const MAX_SCENARIOS = 128;

export const LEADER_PARAMETERS = {
  topology: {
    label: 'Topology',
    help: 'Votes go straight to the leader, or up a tree.',
    fallback: 'star',
    ...listOf(oneOf({ star: 'Star', tree: 'Tree' })),
  },
  fanout: {
    label: 'Fanout',
    help: 'Children of each inner node of a tree.',
    fallback: '2',
    ...listOf(integer(2, 1_000_000)),
  },
  n: {
    label: 'Replicas n',
    help: 'The committee, leader included.',
    fallback: '31',
    ...listOf(integer(4, MAX_REPLICAS)),
  },
  k: {
    label: 'Threshold k',
    help: 'Votes that make a certificate.',
    fallback: 'auto',
    ...listOf(orAuto(integer(1, MAX_REPLICAS))),
  },
  cert: {
    label: 'Certificate',
    help: 'One signature of a shared key, or a sum that names its signers.',
    fallback: 'threshold',
    ...listOf(oneOf({ threshold: 'Threshold', multisig: 'Multisignature' })),
  },
  sig: {
    label: 'Signatures in',
    help: '96 bytes in G2 or 48 in G1; keys take the other group.',
    fallback: 'g2',
    ...listOf(oneOf({ g2: 'G2', g1: 'G1' })),
  },
  verify: {
    label: 'Verify votes',
    help: 'One by one, all under random weights, or only their combination.',
    fallback: 'each',
    ...listOf(oneOf({ each: 'Each', batch: 'Batch', optimistic: 'Optimistic' })),
  },
  signers: {
    label: 'Signers',
    help: 'Votes arrive in a new order each phase, or in id order.',
    fallback: 'random',
    ...oneOf({ random: 'Random', first: 'First' }),
  },
  invalid: {
    label: 'Bad votes',
    help: 'Followers that sign another message: first in line in a star, leaves first in a tree.',
    fallback: '0',
    ...listOf(integer(0, MAX_REPLICAS - 1)),
  },
  engines,
  phases: {
    label: 'Phases',
    help: 'Timed samples in each series.',
    fallback: '20',
    ...integer(1, MAX_PHASES),
  },
  seed,
  workers,
};

export type LeaderConfig = Values<typeof LEADER_PARAMETERS>;

export function parseLeaderConfig(draft: Draft): Parsed<LeaderConfig> {
  const parsed = parse(LEADER_PARAMETERS, draft);
  const problems = parsed.config ? conflicts(parsed.config) : [];
  return problems.length > 0 ? { problems } : parsed;
}

function conflicts(config: LeaderConfig): Problem[] {
  const problems: Problem[] = [];
  const n = Math.min(...config.n);
  const k = config.k.find((value) => value !== 'auto' && value > n);
  if (k) problems.push({ parameter: 'k', message: `k must be from 1 to n; it is ${k}, and n is ${n}.` });

  const invalid = config.invalid.find((value) => value >= n);
  if (invalid) {
    problems.push({
      parameter: 'invalid',
      message: `invalid must be from 0 to n − 1; it is ${invalid}, and n is ${n}.`,
    });
  }

  const lists = [shapes(config), config.n, config.k, config.cert, config.sig, config.verify, config.invalid];
  const count = lists.reduce((product, { length }) => product * length, 1);
  if (count > MAX_SCENARIOS) {
    const message = `The lists (topology, fanout, n, k, cert, sig, verify, invalid) make ${count} combinations; a run takes at most ${MAX_SCENARIOS}.`;
    problems.push({ parameter: 'n', message });
  }
  return problems;
}

function shapes({ topology, fanout }: LeaderConfig): Pick<Scenario, 'topology' | 'fanout'>[] {
  return topology.flatMap((shape): Pick<Scenario, 'topology' | 'fanout'>[] =>
    shape === 'star' ? [{ topology: shape }] : fanout.map((children) => ({ topology: shape, fanout: children })),
  );
}

export function scenariosOf(config: LeaderConfig): Scenario[] {
  const sizes = cross(config.n, config.k, (n, k) => ({ n, k: k === 'auto' ? quorumSize(n) : k }));
  const schemes = cross(config.cert, config.sig, (cert, sig) => ({ cert, sig }));
  const checks = cross(config.verify, config.invalid, (verify, invalid) => ({
    verify,
    signers: config.signers,
    invalid,
  }));
  return cross(cross(sizes, shapes(config)), cross(schemes, checks), ([size, shape], [scheme, check]) => ({
    ...shape,
    ...size,
    ...scheme,
    ...check,
  }));
}

/** A list of one is written as its value. With one n, so is the default k. */
export function leaderSettings(config: LeaderConfig): Record<string, Setting> {
  const [n, ...otherSizes] = config.n;
  const k = config.k.map((value) => (value === 'auto' && otherSizes.length === 0 ? quorumSize(n!) : value));
  const settings = Object.entries({ ...config, k }).map(([name, value]): [string, Setting] => [
    name,
    Array.isArray(value) && value.length === 1 && name !== 'engines' ? value[0]! : value,
  ]);
  return { view: 'leader', ...Object.fromEntries(settings) };
}
