import { Chart } from 'chart.js';
import { useEffect, useRef } from 'react';
import { useStore } from '../app/store.ts';
import { theme } from '../app/theme.ts';
import { chartConfig, type Datum } from './chart-config.ts';
import type { Plot } from './model.ts';
import { PALETTES } from './palette.ts';

/** Give it a new key when the kind of plot changes. */
export function PlotCanvas({ plot, label }: { plot: Plot; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<'line' | 'bar', Datum[]>>(undefined);
  const drawn = useRef('');
  const palette = PALETTES[useStore(theme)];

  useEffect(() => {
    // Each chart is drawn in a task of its own, so that the page never blocks for long.
    const task = setTimeout(() => {
      // Most of a run's updates change few of the page's charts.
      const drawing = JSON.stringify([plot, palette]);
      if (drawing === drawn.current) return;
      drawn.current = drawing;
      const { fontFamily, fontSize } = getComputedStyle(canvas.current!);
      const config = chartConfig(plot, { palette, font: { family: fontFamily, size: parseFloat(fontSize) } });
      if (chart.current) Object.assign(chart.current, { data: config.data, options: config.options }).update();
      else chart.current = new Chart(canvas.current!, config);
    });
    return () => clearTimeout(task);
  }, [plot, palette]);

  useEffect(() => {
    void document.fonts.ready.then(() => setTimeout(() => chart.current?.update()));
    return () => {
      chart.current?.destroy();
      chart.current = undefined;
      drawn.current = '';
    };
  }, []);

  // oxlint-disable-next-line prefer-tag-over-role -- a canvas is the image.
  return <canvas ref={canvas} role="img" aria-label={label} />;
}
