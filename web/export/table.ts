/** A table as CSV, Markdown or LaTeX. Text stays text in each. */
import Papa from 'papaparse';
import { formatEstimate } from '../figures/format.ts';
import { type Cell, isNumeric, type Table } from '../figures/model.ts';

export function toCsv(fields: string[], data: (string | number | undefined)[][]): string {
  return `${Papa.unparse({ fields, data }, { escapeFormulae: true, newline: '\n' })}\n`;
}

/** An interval takes two more columns, so that every cell holds one number. */
export function csv({ columns, rows }: Table): string {
  const hasInterval = columns.map((_, i) => rows.some(({ [i]: cell }) => typeof cell === 'object' && cell.ci95));
  const fields = columns.flatMap((column, i) =>
    hasInterval[i] ? [column, `${column} 95% low`, `${column} 95% high`] : [column],
  );
  const precise = (value: number | undefined) => value && Number(value.toPrecision(6));
  const spread = (cell: Cell, i: number) => {
    const values =
      typeof cell === 'object'
        ? [cell.median, cell.ci95?.[0], cell.ci95?.[1]].map(precise)
        : [cell, undefined, undefined];
    return values.slice(0, hasInterval[i] ? 3 : 1);
  };
  return toCsv(
    fields,
    rows.map((row) => row.flatMap(spread)),
  );
}

export function markdown(table: Table, caption: string): string {
  const escape = (text: string) => text.replaceAll(/[\\`*_[\]<>|&~]/g, '\\$&').replaceAll(/\s+/g, ' ');
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const [head, ...body] = inWords(table).map((cells) => line(cells.map(escape)));
  return [head, line(isNumeric(table).map((right) => (right ? '--:' : ':--'))), ...body, '', escape(caption), ''].join(
    '\n',
  );
}

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  '–': '--',
  '−': '$-$',
  '×': '$\\times$',
  '·': '$\\cdot$',
  '∞': '$\\infty$',
  µ: '$\\mu$',
  '\u00a0': '~',
};

/** Needs no package. */
export function latex(table: Table, caption: string): string {
  const escape = (text: string) =>
    text.replaceAll(/[^]/g, (sign) => LATEX[sign] ?? sign.replace(/[&%$#_{}]/, '\\$&').replace(/\s/, ' '));
  const [head, ...body] = inWords(table).map((cells) => `    ${cells.map(escape).join(' & ')} \\\\`);
  const alignment = isNumeric(table).map((right) => (right ? 'r' : 'l'));
  return [
    '\\begin{table}',
    '  \\centering\\small',
    `  \\caption{${escape(caption)}}`,
    `  \\begin{tabular}{${alignment.join('')}}`,
    ...[head, body.join('\n')].map((part) => `    \\hline\n${part}`),
    '    \\hline',
    '  \\end{tabular}',
    '\\end{table}',
    '',
  ].join('\n');
}

function inWords({ columns, rows }: Table): string[][] {
  const write = (cell: Cell) => (typeof cell === 'object' ? formatEstimate(cell) : String(cell ?? '–'));
  return [columns, ...rows.map((row) => row.map(write))];
}
