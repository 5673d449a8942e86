/** The one chart theme: a plot as Chart.js draws it, on the page and in exports. */
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  type ChartDataset,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  type Scale,
  Tooltip,
} from 'chart.js';
import { max, min } from 'd3-array';
import type { Estimate } from '../../workers/measure/statistics.ts';
import { formatEstimate, MS } from './format.ts';
import type { Axis, Bars, Line, Plot } from './model.ts';
import { barColour, lineStyle, type Palette } from './palette.ts';
import { whiskers } from './whiskers.ts';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
);

export interface Datum {
  x: number | null;
  y: number | null;
  estimate?: Estimate;
}

type Dataset = ChartDataset<'line' | 'bar', Datum[]>;

export type Config = ChartConfiguration<'line' | 'bar', Datum[]>;

export interface Look {
  palette: Palette;
  font: { family: string; size: number };
}

export function chartConfig(plot: Plot, look: Look): Config {
  const { palette, font } = look;
  const datasets =
    plot.kind === 'lines'
      ? plot.traces.map((line, i) => lineDataset(line, line.marker ?? i, palette))
      : plot.traces.map((bars) => barDataset(bars, palette));
  const estimates = datasets.flatMap(({ data }) => data.flatMap(({ estimate }) => estimate ?? []));
  const stacked = plot.kind === 'bars' && plot.stacked === true;
  const values = { ...numberScale(plot.y, look), ...valueRange(plot.y, stacked ? [] : estimates), stacked };
  return {
    type: plot.kind === 'lines' ? 'line' : 'bar',
    data: { datasets, labels: plot.kind === 'bars' ? plot.categories : undefined },
    plugins: stacked ? [] : [whiskers],
    options: {
      // An animation would compete with the step that is being timed.
      animation: false,
      maintainAspectRatio: false,
      color: palette.text,
      indexAxis: plot.kind === 'bars' ? 'y' : 'x',
      interaction: { mode: 'nearest', intersect: plot.kind === 'bars' },
      layout: { padding: { top: 4, right: 8 } },
      scales:
        plot.kind === 'lines'
          ? { x: { ...numberScale(plot.x, look), ...positionRange(plot.x) }, y: values }
          : {
              x: values,
              y: {
                type: 'category',
                stacked,
                grid: { display: false },
                ticks: { color: palette.text, font, autoSkip: false },
              },
            },
      plugins: {
        legend: { display: false },
        tooltip: {
          bodyFont: font,
          titleFont: font,
          callbacks: {
            label({ datasetIndex, dataIndex }) {
              const { label, data } = datasets[datasetIndex]!;
              const { estimate } = data[dataIndex]!;
              return estimate && ` ${label}: ${formatEstimate(estimate, MS)}`;
            },
          },
        },
      },
    },
  };
}

function lineDataset({ label, hue, pattern, foreign, points }: Line, index: number, palette: Palette): Dataset {
  const { marker, dashes } = lineStyle(index, pattern);
  return {
    label,
    data: points.map(({ x, y }) => ({ x, y: y.median, estimate: y })),
    borderColor: palette[hue],
    backgroundColor: foreign ? palette.paper : palette[hue],
    borderWidth: foreign ? 1.25 : 2,
    borderDash: dashes,
    pointStyle: marker,
    pointRadius: points.length > 120 ? 0 : points.length > 40 ? 2.5 : 4,
    pointBorderWidth: 1.5,
    clip: false,
  };
}

function barDataset({ label, hue, foreign, values }: Bars, palette: Palette): Dataset {
  return {
    label,
    data: values.map((estimate, y) => ({ x: estimate?.median ?? null, y, estimate })),
    backgroundColor: barColour(palette, hue, foreign),
    maxBarThickness: 34,
    skipNull: true,
  };
}

function numberScale({ title, log, ticks }: Axis, { palette, font }: Look) {
  return {
    type: log ? ('logarithmic' as const) : ('linear' as const),
    title: { display: true, text: title, color: palette.text, font },
    grid: { color: palette.grid },
    border: { color: palette.grid },
    ticks: {
      color: palette.text,
      font,
      maxRotation: 0,
      callback: (value: string | number) => Number(value).toLocaleString('en'),
    },
    afterBuildTicks(scale: Scale) {
      const values = ticks ?? (log ? roundValues(scale.min, scale.max) : undefined);
      if (values) scale.ticks = values.map((value) => ({ value }));
    },
  };
}

/** 1, 2, 5, 10, … between two bounds; only the powers of ten if those are many. */
function roundValues(low: number, high: number): number[] {
  const steps = high / low > 300 ? [1] : [1, 2, 5];
  const values = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high; power++)
    values.push(...steps.map((step) => Number(`${step}e${power}`)));
  return values.filter((value) => value >= low && value <= high);
}

function valueRange({ log }: Axis, estimates: Estimate[]) {
  const [low, high] = [min(estimates, ({ median }) => median || undefined), max(estimates, ({ median }) => median)];
  if (!log) return { beginAtZero: true, suggestedMax: high && high * 1.08 };
  return {
    min: roundValues((low || 1) / 12, (low || 1) / 1.1).at(-1),
    max: roundValues((high || 50) * 1.1, (high || 50) * 12)[0],
  };
}

function positionRange({ log, ticks, max: last }: Axis) {
  if (!ticks) return { min: 0, max: last };
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  return log
    ? { min: low / 1.1, max: high * 1.1 }
    : { min: low - (high - low) * 0.03, max: high + (high - low) * 0.03 };
}
