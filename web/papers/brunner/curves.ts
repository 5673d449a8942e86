/** A row of one of the thesis's tables, and the chart of several. */
import { SIZES } from '../../../workers/experiments/papers/brunner.ts';
import { type Axis, type Line, plain, type Plot } from '../../figures/model.ts';
import type { Hue } from '../../figures/palette.ts';
import type { Probe, Readings } from './readings.ts';

export interface Curve {
  label: string;
  at: (x: number) => Probe;
  /** The engine's, unless the row is an operation. */
  hue?: Hue;
  published?: readonly number[];
  /** If the label says more than is known of the published figures. */
  publishedAs?: string;
}

const SIZE_AXIS = { title: 'Replicas n', ticks: SIZES, log: true };

export function plotOf(readings: Readings, curves: readonly Curve[], x: Axis & { ticks: number[] } = SIZE_AXIS): Plot {
  const measured = curves.map(({ label, at, hue = readings.engine }, pattern): Line => ({
    label,
    hue,
    pattern,
    points: x.ticks.flatMap((position) => {
      const y = readings.at(at(position));
      return y ? [{ x: position, y }] : [];
    }),
  }));
  const credited = curves.flatMap(({ label, published, publishedAs = label }, pattern): Line[] => {
    const points = published?.map((ms, i) => ({ x: x.ticks[i]!, y: plain(ms) }));
    return points
      ? [
          {
            label: `${publishedAs}, Brunner’s laptop`,
            hue: 'published',
            pattern,
            marker: pattern,
            foreign: true,
            points,
          },
        ]
      : [];
  });
  return { kind: 'lines', x, y: { title: 'Time (ms)', log: true }, traces: [...measured, ...credited] };
}

export function probesOf(curves: readonly Curve[], positions: readonly number[] = SIZES): Probe[] {
  return curves.flatMap(({ at }) => positions.map((position) => at(position)));
}
