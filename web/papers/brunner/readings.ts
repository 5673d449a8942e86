/** Looks up one engine's measurements in a result. */
import type { EngineName } from '../../../workers/engines/catalogue.ts';
import type { Scenario } from '../../../workers/experiments/leader/scenario.ts';
import type { MeasureName, Result, Series } from '../../../workers/experiments/result.ts';
import { type Estimate, ratio, type Summary } from '../../../workers/measure/statistics.ts';
import { captionOf } from '../../export/caption.ts';
import { inFull } from '../../leader/labels.ts';

/** A measurement, by where it is taken. */
export type Probe = readonly [Scenario, (MeasureName | 'leader')?];

const keyOf = (scenario: Scenario) => JSON.stringify(scenario, Object.keys(scenario).toSorted());

export class Readings {
  private readonly series: Map<string, Series>;

  constructor(
    private readonly result: Result | undefined,
    readonly engine: EngineName,
  ) {
    this.series = new Map(result?.series.filter((one) => one.engine === engine).map((one) => [keyOf(one.config), one]));
  }

  at([scenario, measure = 'leader']: Probe): Summary | undefined {
    const series = this.series.get(keyOf(scenario));
    return (measure === 'leader' ? series?.leaderMs : series?.measures[measure]) ?? undefined;
  }

  /** The ratio of each pair, once all have been measured. */
  ratios<const Pairs extends readonly (readonly [Probe, Probe])[]>(
    pairs: Pairs,
  ): { [I in keyof Pairs]: Estimate } | undefined {
    if (!pairs.every(([a, b]) => this.at(a) && this.at(b))) return undefined;
    // oxlint-disable-next-line no-unsafe-type-assertion -- `map` keeps a tuple's length, but its type does not say so.
    return pairs.map(([a, b]) => ratio(this.at(a)!, this.at(b)!)) as { [I in keyof Pairs]: Estimate };
  }

  caption(probes: readonly Probe[]): string | undefined {
    const scenarios = probes.map(([scenario]) => scenario);
    const series = scenarios.map((scenario) => this.series.get(keyOf(scenario)));
    return captionOf(this.result, series, `Engine ${this.engine}; ${inFull(scenarios)}`);
  }
}
