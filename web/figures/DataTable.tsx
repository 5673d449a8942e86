import { formatInterval, formatNumber } from './format.ts';
import { type Cell, isNumeric, type Table } from './model.ts';

/** The one table component. Numbers align right, with their 95% interval beneath. */
export function DataTable({ table, label }: { table: Table; label: string }) {
  const { columns, rows } = table;
  const alignment = isNumeric(table).map((numeric) => (numeric ? 'number' : undefined));
  return (
    // oxlint-disable-next-line no-noninteractive-tabindex -- a region that scrolls must be reachable by keyboard.
    <section className="table" aria-label={`${label}, as a table`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={column} scope="col" className={alignment[i]}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              {row.map((cell, i) => (
                <td key={columns[i]} className={alignment[i]}>
                  <Value cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Value({ cell }: { cell: Cell }) {
  if (cell === undefined) return <span className="muted">–</span>;
  if (typeof cell !== 'object') return cell.toLocaleString('en');
  return (
    <>
      {formatNumber(cell.median)} {cell.ci95 && <small>{formatInterval(cell)}</small>}
    </>
  );
}
