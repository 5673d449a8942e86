/** The standard run. Scores are ranked only within one version, so any change to the work needs a new one. */
import { mean, transpose } from 'd3-array';
import { type Summary, summarise } from '../../measure/statistics.ts';
import type { Scenario } from '../leader/scenario.ts';
import type { Trial } from '../leader/sweep.ts';
import { oneOf } from '../parameters.ts';

export const SUITE_VERSION = 1;

export const STANDARD_PARAMETERS = {
  suite: {
    label: 'Suite',
    help: 'The version of the standard run.',
    fallback: String(SUITE_VERSION),
    ...oneOf({ [String(SUITE_VERSION)]: `Version ${SUITE_VERSION}` }),
  },
};

const STAR: Scenario = {
  topology: 'star',
  n: 31,
  k: 21,
  cert: 'threshold',
  sig: 'g2',
  verify: 'each',
  signers: 'random',
  invalid: 0,
};

/** Between them they weigh pairings, decoding, multi-scalar multiplication and JavaScript's big integers. */
const TRIALS: Trial[] = [
  { scenario: STAR, engines: ['blst'] },
  { scenario: { ...STAR, cert: 'multisig', sig: 'g1', verify: 'batch' }, engines: ['blst'] },
  { scenario: { ...STAR, n: 63, k: 42, verify: 'optimistic' }, engines: ['blst'] },
  { scenario: { ...STAR, topology: 'tree', fanout: 5, cert: 'multisig' }, engines: ['blst'] },
  { scenario: { ...STAR, n: 4, k: 3 }, engines: ['noble'] },
];

const FIXED = { phases: 75, seed: 1, workers: 4 };

/** Four workers fit any phone. */
export const SUITE = {
  ...FIXED,
  settings: { view: 'standard', suite: SUITE_VERSION, ...FIXED },
  trials: TRIALS,
  times: 'leader' as const,
};

/** On a 1 ms clock each sample is already the mean of many phases, and all 75 would take over a minute. */
export function phasesFor(tickMs: number): number {
  return tickMs >= 0.5 ? 20 : SUITE.phases;
}

/**
 * Certificates a second, at the geometric mean of the set-ups' times. Each phase gives one such figure, so noise
 * that hits all set-ups together shows in the interval.
 */
export function scoreOf(series: readonly { samplesMs: number[] }[]): Summary {
  const phases = transpose<number>(series.map(({ samplesMs }) => samplesMs));
  return summarise(phases.map((times) => 1000 / Math.exp(mean(times, (ms) => Math.log(ms))!)));
}
