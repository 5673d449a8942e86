/** What the Papers view needs to know about a paper. Adding one takes a folder that exports this, and an experiment. */
import type { EngineName } from '../../workers/engines/catalogue.ts';
import type { Experiment } from '../../workers/experiments/experiment.ts';
import type { Result } from '../../workers/experiments/result.ts';
import { type Estimate, type Interval, locate } from '../../workers/measure/statistics.ts';
import type { Plot, Table } from '../figures/model.ts';

export interface PaperConfig {
  engines: EngineName[];
}

export interface Paper<Config extends PaperConfig = PaperConfig> {
  headline: string;
  citation: string;
  /** Whose the published figures are, and what they were measured on. */
  credit: string;
  experiment: Experiment<Config>;
  /** What Run would do, in a few words. */
  summary(config: Config): string;
  /** Everything that the view shows, from whatever samples there are so far. */
  report(result: Result | undefined, engine: EngineName, config: Config): Report;
}

export interface Report {
  /** Why some figures stay empty for this engine. */
  gap?: string;
  claims: Claim[];
  sections: { title: string; exhibits: Exhibit[] }[];
}

export interface Exhibit {
  title: string;
  note: string;
  /** What this run's samples say, if the exhibit makes a point. */
  finding?: string;
  plot: Plot;
  table?: Table;
  caption: string | undefined;
}

export type Verdict = 'holds' | 'does not hold' | 'too close to call';

export interface Claim {
  statement: string;
  /** How the verdict is reached. */
  test: string;
  /** One for each engine that it is judged for; undefined while samples are missing. */
  rulings: { engine: EngineName; verdict?: Verdict; evidence?: string }[];
  remark?: string;
}

/** A claim holds if each ratio's whole interval lies in its range, and fails if any lies wholly outside. */
export function judge(checks: readonly (readonly [Estimate, Interval])[]): Verdict {
  const places = checks.map(([estimate, range]) => locate(estimate, range));
  if (places.includes('outside')) return 'does not hold';
  return places.includes('unclear') ? 'too close to call' : 'holds';
}
