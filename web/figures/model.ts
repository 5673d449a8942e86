/** Charts and tables as plain data. The page and every export draw from these. */
import type { Estimate } from '../../workers/measure/statistics.ts';
import type { Hue } from './palette.ts';

export interface Axis {
  title: string;
  log?: boolean;
  /** The values to label, where they are few and exact. */
  ticks?: number[];
  max?: number;
}

export interface Trace {
  label: string;
  hue: Hue;
  /** Tells traces of one hue apart, by dashes. */
  pattern?: number;
  /** Which marker, if not the next in turn. */
  marker?: number;
  /** From another run or another machine. */
  foreign?: boolean;
}

export interface Line extends Trace {
  points: { x: number; y: Estimate }[];
}

export interface Bars extends Trace {
  /** One for each category. */
  values: (Estimate | undefined)[];
}

export type Plot =
  | { kind: 'lines'; x: Axis; y: Axis; traces: Line[] }
  | { kind: 'bars'; categories: string[]; y: Axis; stacked?: boolean; traces: Bars[] };

/** Text, a count, a measured value with its interval if it has one, or nothing. */
export type Cell = string | number | Estimate | undefined;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** For each column, whether it holds no text. */
export function isNumeric({ columns, rows }: Table): boolean[] {
  return columns.map((_, i) => rows.every((row) => typeof row[i] !== 'string'));
}

/** A value that has no interval, such as one sample or a published figure. */
export function plain(value: number): Estimate {
  return { median: value, ci95: null };
}

export function isEmpty(plot: Plot): boolean {
  return plot.traces.every((trace) => ('points' in trace ? trace.points.length === 0 : !trace.values.some(Boolean)));
}

/** The numbers that a plot shows. */
export function tabulate(plot: Plot): Table {
  const columns = plot.traces.map(({ label }) => `${label} (ms)`);
  if (plot.kind === 'bars') {
    const rows = plot.categories.map((category, i) => [category, ...plot.traces.map(({ values }) => values[i])]);
    return { columns: ['Series', ...columns], rows };
  }
  const byX = plot.traces.map(({ points }) => new Map(points.map(({ x, y }) => [x, y])));
  const xs = [...new Set(byX.flatMap((values) => [...values.keys()]))].toSorted((a, b) => a - b);
  return { columns: [plot.x.title, ...columns], rows: xs.map((x) => [x, ...byX.map((values) => values.get(x))]) };
}
