import { type CSSProperties, type ReactNode, useState } from 'react';
import { download } from '../export/download.ts';
import { DataTable } from './DataTable.tsx';
import { Legend } from './Legend.tsx';
import { isEmpty, type Plot, type Table, tabulate } from './model.ts';
import { PlotCanvas } from './PlotCanvas.tsx';

interface Props {
  title: string;
  /** One line on how to read it. */
  note?: ReactNode;
  /** Config, device, kernel, sample count and version, for exports. Undefined until there is something to export. */
  caption: string | undefined;
  plot?: Plot;
  /** What PNG and SVG show, for a figure whose children draw the picture on the page. */
  printed?: Plot;
  /** Always in view. Without it, the plot's numbers are a click away. */
  table?: Table;
  controls?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A chart, a table or both, with their exports. */
export function Figure({
  title,
  note,
  caption,
  plot,
  printed = plot,
  table,
  controls,
  className = '',
  children,
}: Props) {
  const [showNumbers, setShowNumbers] = useState(false);
  const [failure, setFailure] = useState<string>();
  const numbers = (): Table => table ?? tabulate(plot!);
  const name = title.toLowerCase().replaceAll(/[^a-z0-9]+/g, '-');

  const charts = () => import('../export/chart.ts');
  const tables = () => import('../export/table.ts');
  const full = `${title}. ${caption}`;
  const formats = [
    ...(printed
      ? ([
          ['PNG', 'png', async () => (await charts()).png(printed, full)],
          ['SVG', 'svg', async () => (await charts()).svg(printed, full)],
        ] as const)
      : []),
    ['CSV', 'csv', async () => (await tables()).csv(numbers())],
    ['Markdown', 'md', async () => (await tables()).markdown(numbers(), full)],
    ['LaTeX', 'tex', async () => (await tables()).latex(numbers(), full)],
  ] as const;

  function save(extension: string, render: () => Promise<Blob | string>) {
    setFailure(undefined);
    render().then(
      (content) => download(`${name}.${extension}`, content),
      (error: unknown) => setFailure(`The export failed: ${String(error)}`),
    );
  }

  return (
    <section className={`card figure ${className}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {controls && <div className="figure-controls">{controls}</div>}
      </header>
      {note && <p className="help">{note}</p>}
      {children}
      <div className={plot && table ? 'figure-body both' : 'figure-body'}>
        {plot && (
          <div className="figure-chart">
            <div className={`plot ${plot.kind}`} style={heightOf(plot)}>
              <PlotCanvas key={plot.kind} plot={plot} label={`${title}: ${plot.y.title}`} />
              {isEmpty(plot) && <p className="empty">No samples yet</p>}
            </div>
            <Legend plot={plot} />
          </div>
        )}
        {(table ?? showNumbers) && <DataTable table={numbers()} label={title} />}
      </div>
      <div className="exports">
        {!table && (
          <button type="button" aria-expanded={showNumbers} onClick={() => setShowNumbers(!showNumbers)}>
            {showNumbers ? 'Hide table' : 'Show table'}
          </button>
        )}
        <span>
          {formats.map(([format, extension, render]) => (
            <button
              key={format}
              type="button"
              disabled={!caption}
              aria-label={`Export as ${format}`}
              onClick={() => save(extension, render)}
            >
              {format}
            </button>
          ))}
        </span>
      </div>
      {failure && (
        <p className="help problem" role="alert">
          {failure}
        </p>
      )}
    </section>
  );
}

function heightOf(plot: Plot): CSSProperties | undefined {
  if (plot.kind === 'lines') return undefined;
  const perCategory = plot.stacked ? 2.4 : 0.9 + 0.8 * plot.traces.length;
  return { minHeight: `${4 + (plot.categories.length || 5) * perCategory}rem` };
}
