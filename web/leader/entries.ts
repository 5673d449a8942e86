/** The series of a run, those still to come included, so that charts have their final shape from the start. */
import type { EngineName } from '../../workers/engines/catalogue.ts';
import { type LeaderConfig, scenariosOf } from '../../workers/experiments/leader/config.ts';
import type { Scenario } from '../../workers/experiments/leader/scenario.ts';
import type { MeasureName, Result, Series } from '../../workers/experiments/result.ts';
import type { Estimate } from '../../workers/measure/statistics.ts';

export interface Entry {
  scenario: Scenario;
  engine: EngineName;
  series?: Series;
  pinned?: boolean;
}

/** One list for each scenario, with an entry for each engine. A result lists its series in this order. */
export function entriesOf(config: LeaderConfig, result: Result | undefined): Entry[][] {
  const { engines } = config;
  return scenariosOf(config).map((scenario, i) =>
    engines.map((engine, j) => ({ scenario, engine, series: result?.series[i * engines.length + j] })),
  );
}

export function pinnedEntries(result: Result): Entry[] {
  return result.series.map((series) => ({ scenario: series.config, engine: series.engine, series, pinned: true }));
}

export const QUANTITIES = {
  leader: 'Leader',
  inner: 'Busiest inner node',
  sign: 'Leaf (signs)',
  certificate: 'Follower (verifies)',
  criticalPath: 'Critical path',
  totalCpu: 'Total CPU time',
} as const;

export type Quantity = keyof typeof QUANTITIES;

export const QUANTITY_NAMES: Quantity[] = ['leader', 'inner', 'sign', 'certificate', 'criticalPath', 'totalCpu'];

export function estimateOf(series: Series | undefined, name: MeasureName | 'leader'): Estimate | undefined {
  const summary = name === 'leader' ? series?.leaderMs : series?.measures[name];
  return summary ? { median: summary.median, ci95: summary.ci95 } : undefined;
}
