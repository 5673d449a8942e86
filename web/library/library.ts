/** The runs that this browser keeps. What storage refuses stays in memory, and the page says so. */
import type { Report } from '../../workers/results/schema.ts';
import { canonical, relabel, summaryOf } from '../../workers/results/summary.ts';
import { markUnsaved, unsaved } from '../app/keep-runs.ts';
import { Store } from '../app/store.ts';
import { type Listing, readListings, readReport, type StoredRun, write } from './database.ts';
import { labelled } from './device-label.ts';
import { randomId } from './random-id.ts';

/** Newest first. */
export const listings = new Store<Listing[]>([]);

/** Runs on their way into storage, or refused by it. */
const inMemory = new Map<string, StoredRun>();

const otherTabs = new BroadcastChannel('quorumlab:library');
// oxlint-disable-next-line require-post-message-target-origin -- a channel has no such parameter.
const announce = () => otherTabs.postMessage('changed');

/** Calls back when another tab changes the library, until the returned function is called. */
export function onOutsideChange(listener: () => void): () => void {
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}

/** Resolves false if storage cannot be read. */
export async function load(): Promise<boolean> {
  const stored = await readListings().catch(() => undefined);
  show([...(stored ?? listings.get()), ...[...inMemory.values()].map(({ listing }) => listing)]);
  return stored !== undefined;
}

function show(all: Listing[]): void {
  const latest = new Map(all.map((listing) => [listing.id, listing]));
  listings.set([...latest.values()].toSorted((a, b) => b.addedAt - a.addedAt));
}

function entry(report: Report, origin: Listing['origin'], id = randomId(), addedAt = Date.now()): StoredRun {
  return { report, listing: { id, origin, addedAt, summary: summaryOf(report), hasSamples: !report.summary } };
}

export async function put(runs: readonly StoredRun[]): Promise<void> {
  release(runs);
  for (const run of runs) inMemory.set(run.listing.id, run);
  show([...listings.get(), ...runs.map(({ listing }) => listing)]);
  try {
    await write(runs);
    for (const { listing } of runs) inMemory.delete(listing.id);
    announce();
  } catch (error) {
    markUnsaved(
      runs.map(({ report }) => report),
      error,
    );
  }
}

/** Lets go of the copies in memory. */
function release(runs: readonly StoredRun[]): void {
  const held = new Set(runs.map(({ listing }) => inMemory.get(listing.id)?.report));
  unsaved.set({ ...unsaved.get(), reports: unsaved.get().reports.filter((report) => !held.has(report)) });
  for (const { listing } of runs) inMemory.delete(listing.id);
}

export const keepOwn = (result: Report) => put([entry(labelled(result), 'own')]);

/** A run that is here already is skipped, unless it brings the samples that its summary lacked. */
export async function keepImported(reports: readonly Report[]): Promise<{ added: number; first?: Listing }> {
  await load();
  const known = new Map(listings.get().map((listing) => [canonical(listing.summary), listing]));
  const added = new Map<string, StoredRun>();
  let first: Listing | undefined;
  for (const report of reports) {
    const key = canonical(summaryOf(report));
    const twin = known.get(key);
    if (!twin || (!twin.hasSamples && !report.summary)) {
      const run = entry(report, twin?.origin ?? 'imported', twin?.id);
      added.set(key, run);
      known.set(key, run.listing);
    }
    first ??= known.get(key);
  }
  if (added.size > 0) await put([...added.values()]);
  return { added: added.size, first };
}

export async function open(listing: Listing): Promise<StoredRun> {
  const report = inMemory.get(listing.id)?.report ?? (await readReport(listing.id));
  if (!report) throw new Error('the run is no longer in storage');
  return { listing, report };
}

export async function rename(listing: Listing, label: string): Promise<void> {
  const { report } = await open(listing);
  await put([entry(relabel(report, label), listing.origin, listing.id, listing.addedAt)]);
}

/** Returns what `put` needs to undo it. */
export async function remove(doomed: readonly Listing[]): Promise<StoredRun[]> {
  const runs = await Promise.all(doomed.map(open));
  const ids = new Set(doomed.map(({ id }) => id));
  await write([], [...ids]).catch((error: unknown) => {
    if (doomed.some(({ id }) => !inMemory.has(id))) throw error;
  });
  release(runs);
  listings.set(listings.get().filter(({ id }) => !ids.has(id)));
  announce();
  return runs;
}
