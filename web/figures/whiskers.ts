/** Draws each value's 95% interval. */
import type { Plugin } from 'chart.js';
import type { Datum } from './chart-config.ts';

const CAP = 3;

export const whiskers: Plugin<'line' | 'bar'> = {
  id: 'whiskers',
  afterDatasetDraw(chart, { index, meta }) {
    const { ctx, options } = chart;
    const horizontal = options.indexAxis === 'y';
    const scale = meta.vScale!;
    const dataset = chart.data.datasets[index]!;
    const colour = horizontal ? options.color : dataset.borderColor;
    ctx.save();
    ctx.strokeStyle = typeof colour === 'string' ? colour : 'grey';
    ctx.lineWidth = 1.25;
    // oxlint-disable-next-line no-unsafe-type-assertion -- a plugin is not told the type of its chart's data.
    for (const [i, { estimate }] of (dataset.data as Datum[]).entries()) {
      if (!estimate?.ci95) continue;
      const at = meta.data[i]![horizontal ? 'y' : 'x'];
      const pixel = (value: number) => scale.getPixelForValue(Math.min(scale.max, Math.max(scale.min, value)));
      const stroke = (from: [number, number], to: [number, number]) => {
        ctx.moveTo(from[horizontal ? 1 : 0], from[horizontal ? 0 : 1]);
        ctx.lineTo(to[horizontal ? 1 : 0], to[horizontal ? 0 : 1]);
      };
      const [low, high] = [pixel(estimate.ci95[0]), pixel(estimate.ci95[1])];
      ctx.beginPath();
      stroke([at, low], [at, high]);
      for (const end of [low, high]) stroke([at - CAP, end], [at + CAP, end]);
      ctx.stroke();
    }
    ctx.restore();
  },
};
