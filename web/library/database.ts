/** Stored runs in IndexedDB. Users' data lives in this layout, so a change to it needs a migration. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Report } from '../../workers/results/schema.ts';

export interface Listing {
  id: string;
  origin: 'own' | 'imported' | 'reference';
  addedAt: number;
  summary: Report;
  /** Whether the whole result has more than the summary. */
  hasSamples: boolean;
}

export interface StoredRun {
  listing: Listing;
  report: Report;
}

/** Listings lie apart from whole results, so that opening a thousand runs reads none of their samples. */
interface Layout extends DBSchema {
  listings: { key: string; value: Listing };
  reports: { key: string; value: Report };
}

let connection: IDBPDatabase<Layout> | undefined;

async function database(): Promise<IDBPDatabase<Layout>> {
  return (connection ??= await openDB<Layout>('quorumlab', 1, {
    upgrade(created) {
      created.createObjectStore('listings');
      created.createObjectStore('reports');
    },
    blocking() {
      connection?.close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  }));
}

export const readListings = async () => (await database()).getAll('listings');

export const readReport = async (id: string) => (await database()).get('reports', id);

/** All or nothing. */
export async function write(runs: readonly StoredRun[], deleted: readonly string[] = []): Promise<void> {
  const change = (await database()).transaction(['listings', 'reports'], 'readwrite');
  const [listings, reports] = [change.objectStore('listings'), change.objectStore('reports')];
  await Promise.all([
    change.done,
    ...runs.flatMap(({ listing, report }) => [listings.put(listing, listing.id), reports.put(report, listing.id)]),
    ...deleted.flatMap((id) => [listings.delete(id), reports.delete(id)]),
  ]);
}
