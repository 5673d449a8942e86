/** A chart as a picture for print: black on white, one column wide, with its legend and caption inside. */
import { BasicPlatform, Chart, type ChartItem, Legend, type Plugin, SubTitle } from 'chart.js';
import { chartConfig } from '../figures/chart-config.ts';
import type { Plot } from '../figures/model.ts';
import { PALETTES } from '../figures/palette.ts';
import { SvgContext } from './svg-context.ts';

Chart.register(Legend, SubTitle);

/** At a column's 3.5 inches, 12 of these pixels are type of 7.2 points. */
const WIDTH = 420;
const COLUMN_INCHES = 3.5;
const PNG_SCALE = 5;
const FONT = { family: 'Helvetica, Arial, sans-serif', size: 12 };
const CAPTION_FONT = { ...FONT, size: 11, lineHeight: 1.25 };
const MARGIN = 8;

export async function png(plot: Plot, caption: string): Promise<Blob> {
  const { lines, height } = layOut(plot, caption);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const chart = draw(canvas, plot, lines, PNG_SCALE);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  chart.destroy();
  if (!picture) throw new Error('the picture is too large for this browser');
  return picture;
}

export function svg(plot: Plot, caption: string): string {
  const { lines, height } = layOut(plot, caption);
  const context = new SvgContext({ width: WIDTH, height });
  const chart = draw(context, plot, lines, 1);
  const root = context.getSvg();
  root.setAttribute('viewBox', `0 0 ${WIDTH} ${height}`);
  root.setAttribute('width', `${COLUMN_INCHES}in`);
  root.setAttribute('height', `${((COLUMN_INCHES * height) / WIDTH).toFixed(2)}in`);
  const markup = new XMLSerializer().serializeToString(root);
  chart.destroy();
  return markup;
}

const whitePaper: Plugin = {
  id: 'white-paper',
  beforeDraw({ ctx, width, height }) {
    ctx.fillStyle = '#ffffff';
    ctx.fillRect(0, 0, width, height);
  },
};

function draw(surface: ChartItem, plot: Plot, caption: string[], devicePixelRatio: number) {
  const color = '#000000';
  const {
    type,
    data,
    options,
    plugins = [],
  } = chartConfig(plot, { palette: { ...PALETTES.light, text: color, grid: '#d9d9d9' }, font: FONT });
  return new Chart(surface, {
    type,
    // With `segment` set, lines are drawn call by call and not as a Path2D, which cannot be recorded.
    data: { ...data, datasets: data.datasets.map((dataset) => ({ ...dataset, segment: {} })) },
    platform: BasicPlatform,
    plugins: [...plugins, whitePaper],
    options: {
      ...options,
      responsive: false,
      devicePixelRatio,
      layout: { padding: MARGIN },
      plugins: {
        legend: {
          position: 'top',
          align: 'start',
          maxHeight: Infinity,
          labels: { color, font: FONT, usePointStyle: plot.kind === 'lines', boxWidth: 10, boxHeight: 7, padding: 9 },
        },
        subtitle: {
          display: true,
          text: caption,
          position: 'bottom',
          align: 'start',
          color,
          font: CAPTION_FONT,
          padding: { top: 10 },
        },
      },
    },
  });
}

function layOut(plot: Plot, caption: string): { lines: string[]; height: number } {
  const lines = fill(caption.split(' '), CAPTION_FONT.size, 3).map((words) => words.join(' '));
  const legendRows = fill(
    plot.traces.map(({ label }) => label),
    FONT.size,
    28,
  ).length;
  const body =
    plot.kind === 'lines' ? 250 : 60 + plot.categories.length * (plot.stacked ? 28 : 10 + 12 * plot.traces.length);
  return { lines, height: Math.ceil(body + 21 * legendRows + 14 * lines.length + 30) };
}

/** Breaks items into rows that fit the width. */
function fill(items: string[], fontSize: number, gap: number): string[][] {
  const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
  ruler.font = `${fontSize}px ${FONT.family}`;
  const rows: string[][] = [];
  let room = 0;
  for (const item of items) {
    const width = ruler.measureText(item).width + gap;
    if (width > room) {
      rows.push([]);
      room = WIDTH - 2 * MARGIN;
    }
    rows.at(-1)!.push(item);
    room -= width;
  }
  return rows;
}
