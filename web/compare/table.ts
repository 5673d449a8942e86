/** A comparison as a table, for the page and for the terminal. */
import type { Contender, Standing } from '../../workers/results/comparison.ts';
import { perSecond } from '../../workers/results/timings.ts';
import type { Table } from '../figures/model.ts';

export type Row = Contender & Standing & { name: string };

export function ratioTable(heading: string, rows: readonly Row[]): Table {
  const scored = rows.every(({ timing }) => !timing.engine);
  return {
    columns: [heading, ...(scored ? ['Score'] : []), 'Time (ms)', 'Time ÷ baseline', 'Verdict', 'Marks'],
    rows: rows.map(({ name, timing, ratio, verdict, marks }) => [
      name,
      ...(scored ? [perSecond(timing.timeMs)] : []),
      timing.timeMs,
      ratio,
      verdict,
      marks.join(', '),
    ]),
  };
}
