import { useState } from 'react';
import { bundles } from '../../workers/results/bundle.ts';
import { labelOf } from '../../workers/results/summary.ts';
import { download } from '../export/download.ts';
import { plural } from '../figures/format.ts';
import type { Listing, StoredRun } from '../library/database.ts';
import { listings, open, put, remove, rename } from '../library/library.ts';
import { RunRow } from './RunRow.tsx';

interface Props {
  /** Those that match the search. */
  found: readonly Listing[];
  storedCount: number;
  search: string;
  baseline: Listing | undefined;
  hidden: ReadonlySet<string>;
  onSearch: (text: string) => void;
  onBaseline: (listing: Listing) => void;
  onToggle: (listing: Listing) => void;
}

const PAGE_SIZE = 20;

export function RunList({ found, storedCount, search, baseline, hidden, onSearch, onBaseline, onToggle }: Props) {
  const [asked, setPage] = useState(0);
  const [deletions, setDeletions] = useState<StoredRun[][]>([]);
  const [failure, setFailure] = useState<string>();
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(asked, pages - 1);
  const deletable = found.filter(({ origin }) => origin !== 'reference');
  const lastDeleted = deletions.at(-1);

  function attempt(work: Promise<unknown>) {
    setFailure(undefined);
    work.catch((error: unknown) => setFailure(`That failed, and nothing was changed (${String(error)}).`));
  }
  const discard = (doomed: Listing[]) => attempt(remove(doomed).then((runs) => setDeletions((all) => [...all, runs])));
  function undo(runs: StoredRun[]) {
    setDeletions(deletions.slice(0, -1));
    attempt(put(runs));
  }

  return (
    <section className="card runs" aria-label="Runs">
      <header>
        <h2>{plural(storedCount, 'stored run')}</h2>
        <div className="actions field">
          <input
            type="search"
            aria-label="Search runs"
            placeholder="Search"
            value={search}
            onChange={({ target }) => {
              setPage(0);
              onSearch(target.value);
            }}
          />
          <button type="button" disabled={storedCount === 0} onClick={() => attempt(exportAll())}>
            Export all
          </button>
          <button type="button" disabled={deletable.length === 0} onClick={() => discard(deletable)}>
            {search ? 'Delete these' : 'Delete all'}
          </button>
        </div>
      </header>
      {failure && (
        <p className="help problem" role="alert">
          {failure}
        </p>
      )}
      {lastDeleted && (
        <div className="notice undo">
          <output>
            Deleted{' '}
            {lastDeleted.length === 1 ? `“${labelOf(lastDeleted[0]!.report)}”` : plural(lastDeleted.length, 'run')}.
          </output>
          <button type="button" onClick={() => undo(lastDeleted)}>
            Undo
          </button>
        </div>
      )}
      <ul>
        {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((listing) => (
          <RunRow
            key={listing.id}
            listing={listing}
            isBaseline={listing === baseline}
            shown={!hidden.has(listing.id)}
            onBaseline={() => onBaseline(listing)}
            onToggle={() => onToggle(listing)}
            onRename={(label) => attempt(rename(listing, label))}
            onDownload={() => attempt(exportOne(listing))}
            onDelete={() => discard([listing])}
          />
        ))}
      </ul>
      {found.length === 0 && <p className="muted">No run matches.</p>}
      {pages > 1 && (
        <nav className="pager" aria-label="Pages of runs">
          <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
            Newer
          </button>
          Page {page + 1} of {pages}
          <button type="button" disabled={page === pages - 1} onClick={() => setPage(page + 1)}>
            Older
          </button>
        </nav>
      )}
    </section>
  );
}

async function exportOne(listing: Listing): Promise<void> {
  const report = listing.origin === 'reference' ? listing.summary : (await open(listing)).report;
  const name = labelOf(report)
    .toLowerCase()
    .replaceAll(/[^\p{L}\d]+/gu, '-');
  download(`${name.slice(0, 60)}.json`, JSON.stringify(report, null, 2));
}

async function exportAll(): Promise<void> {
  const runs = await Promise.all(listings.get().map(open));
  const files = bundles(runs.map(({ report }) => report));
  files.forEach((file, i) => download(files.length > 1 ? `runs-${i + 1}-of-${files.length}.json` : 'runs.json', file));
}
