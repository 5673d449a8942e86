/** Text for a terminal. Whatever comes from a file or a page goes through here, so that it cannot act as a command. */
import Grid from 'cli-table3';
import { formatEstimate } from '../web/figures/format.ts';
import { type Cell, isNumeric, type Table } from '../web/figures/model.ts';

/** Spells out control characters, and those that reorder text. */
export function printable(text: string): string {
  return text.replaceAll(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const say = (line: string) => console.log(printable(line));

export const warn = (line: string) => console.error(printable(line));

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle';

export function printTable(table: Table): void {
  const write = (cell: Cell) => printable(typeof cell === 'object' ? formatEstimate(cell) : String(cell ?? '–'));
  const grid = new Grid({
    head: table.columns.map(write),
    colAligns: isNumeric(table).map((numeric) => (numeric ? 'right' : 'left')),
    chars: Object.fromEntries(BORDERS.split(' ').map((border) => [border, ''])),
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 2 },
  });
  grid.push(...table.rows.map((row) => row.map(write)));
  console.log(grid.toString().replaceAll(/ +$/gm, ''));
}

/** Rewrites one line on a terminal, and writes a line for each quarter in a log. */
export function progressLine(title: string): { update: (fraction: number) => void; end: () => void } {
  const { stderr } = process;
  let quarter = -1;
  return {
    update(fraction) {
      const line = `${title}: ${Math.round(100 * fraction)}%`;
      if (stderr.isTTY) stderr.write(`\r${line}\x1b[K`);
      else if (Math.floor(4 * fraction) > quarter) stderr.write(`${line}\n`);
      quarter = Math.max(quarter, Math.floor(4 * fraction));
    },
    end: () => void stderr.write(stderr.isTTY ? '\r\x1b[K' : ''),
  };
}
