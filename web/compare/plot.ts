import { groups } from 'd3-array';
import { ENGINE_NAMES } from '../../workers/engines/catalogue.ts';
import type { Timing } from '../../workers/results/timings.ts';
import type { Bars, Plot } from '../figures/model.ts';

/** What fits beside the bars on a phone. The table has the whole name. */
const MAX_NAME = 19;

/** One bar for each row, in its engine's colour. */
export function barsOf(rows: readonly { name: string; timing: Timing }[]): Plot {
  const traces = groups(rows, ({ timing }) => timing.engine).map(([engine, own]): Bars => ({
    label: engine ?? 'Geometric mean of the suite',
    hue: ENGINE_NAMES.find((name) => name === (engine ?? 'blst')) ?? 'published',
    values: rows.map((row) => (own.includes(row) ? row.timing.timeMs : undefined)),
  }));
  const categories = rows.map(({ name }) => (name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - 1)}…` : name));
  return { kind: 'bars', categories, y: { title: 'ms; shorter is better' }, traces };
}
