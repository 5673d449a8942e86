/** The view's charts and tables, for one placement. */
import type { EngineName } from '../../workers/engines/catalogue.ts';
import type { OperationSeries } from '../../workers/experiments/result.ts';
import { type Estimate, locate, ratio } from '../../workers/measure/statistics.ts';
import { type OperationName, SINGLE_OPERATIONS } from '../../workers/replica/operations/catalogue.ts';
import type { Cell, Plot, Table } from '../figures/model.ts';
import { OPERATION_LABELS } from './labels.ts';

export interface Readings {
  /** The first is compared with each of the others. */
  engines: readonly EngineName[];
  sizes: number[];
  series: readonly OperationSeries[];
}

export function timeOf({ series }: Readings, engine: EngineName, operation: OperationName, n?: number) {
  return series.find((one) => one.engine === engine && one.config.operation === operation && one.config.n === n)
    ?.timeMs;
}

export function singlePlot(readings: Readings): Plot {
  return {
    kind: 'bars',
    categories: SINGLE_OPERATIONS.map((operation) => OPERATION_LABELS[operation].title),
    y: { title: 'Time (ms)' },
    traces: readings.engines.map((engine) => ({
      label: engine,
      hue: engine,
      values: SINGLE_OPERATIONS.map((operation) => timeOf(readings, engine, operation)),
    })),
  };
}

export function singleTable(readings: Readings): Table {
  return {
    columns: ['Operation', ...columns(readings)],
    rows: SINGLE_OPERATIONS.map((operation) => [OPERATION_LABELS[operation].title, ...cells(readings, operation)]),
  };
}

export function sizedPlot(readings: Readings, operation: OperationName): Plot {
  return {
    kind: 'lines',
    x: { title: 'Signers n', log: true, ticks: readings.sizes },
    y: { title: 'Time (ms)', log: true },
    traces: readings.engines.map((engine) => ({
      label: engine,
      hue: engine,
      points: readings.sizes.flatMap((x) => {
        const y = timeOf(readings, engine, operation, x);
        return y ? [{ x, y }] : [];
      }),
    })),
  };
}

export function sizedTable(readings: Readings, operation: OperationName): Table {
  return {
    columns: ['Signers n', ...columns(readings)],
    rows: readings.sizes.map((n) => [n, ...cells(readings, operation, n)]),
  };
}

function columns({ engines }: Readings): string[] {
  const [first, ...others] = engines;
  return [...engines.map((engine) => `${engine} (ms)`), ...others.map((other) => `${other} ÷ ${first}`)];
}

function cells(readings: Readings, operation: OperationName, n?: number): Cell[] {
  const [first, ...others] = readings.engines.map((engine) => timeOf(readings, engine, operation, n));
  return [first, ...others, ...others.map((other) => first && other && quotient(other, first))];
}

function quotient(time: Estimate, baseline: Estimate): Cell {
  const times = ratio(time, baseline);
  return times.ci95 && locate(times, [1, 1]) === 'unclear' ? 'no measurable difference' : times;
}
