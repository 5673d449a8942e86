/** What the page needs from an experiment, and what an experiment needs from the page. */
import type { Pool } from '../pool/pool.ts';
import type { Draft, Parameters, Parsed, Setting } from './parameters.ts';
import type { AnySeries, Result, Series } from './result.ts';

export interface Experiment<Config, Kind extends AnySeries = Series> {
  parameters: Parameters;
  parse(draft: Draft): Parsed<Config>;
  /** Turns values that a link spells out back into the defaults that follow other values. */
  loosen?(draft: Draft): Draft;
  /** How many workers the run will ask for. */
  workers(config: Config): number;
  /** Every parameter, defaults filled in: the result's `config`, and the query of a link to the run. */
  settings(config: Config): Record<string, Setting>;
  /** Reports through `stage.show`, last of all when it ends, for whatever reason. */
  run(config: Config, stage: Stage<Kind>): Promise<void>;
}

export interface Stage<Kind extends AnySeries = Series> {
  pool: Pool;
  signal: AbortSignal;
  /** Resolves once the page has painted it, so that drawing and timing do not overlap. */
  show(progress: Progress<Kind>): Promise<void>;
  /** Resolves when the tab is in view, with how often it has been hidden so far. */
  visible(): Promise<number>;
}

export interface Progress<Kind extends AnySeries = Series> {
  activity: string;
  /** From 0 to 1. */
  fraction: number;
  remainingMs?: number;
  /** While workers start: how many there are. */
  workers?: number;
  result?: Result<Kind>;
}
