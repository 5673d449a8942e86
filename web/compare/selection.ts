/** Which stored runs may stand beside the baseline. */
import { compare, deviceOf } from '../../workers/results/comparison.ts';
import { labelOf } from '../../workers/results/summary.ts';
import { type Timing, timingsOf } from '../../workers/results/timings.ts';
import type { Listing } from '../library/database.ts';
import type { Row } from './table.ts';

export type Mode = 'devices' | 'configs';

/** More bars than this cannot be read. */
export const MAX_ROWS = 20;

const timings = new WeakMap<Listing, Timing[]>();

export function timingsIn(listing: Listing): Timing[] {
  if (!timings.has(listing)) timings.set(listing, timingsOf(listing.summary));
  return timings.get(listing)!;
}

function onOneDevice(a: Listing, b: Listing): boolean {
  return (a.origin === 'own' && b.origin === 'own') || deviceOf(a.summary) === deviceOf(b.summary);
}

export interface Selection {
  /** Fastest first. */
  rows: (Row & { listing: Listing })[];
  /** How many could be compared, and how many runs could not. */
  matching: number;
  unmatched: number;
}

/** Past `MAX_ROWS`, the earlier of `others` are taken. */
export function select(mode: Mode, baseline: Listing, subject: Timing, others: readonly Listing[]): Selection {
  const fits = (listing: Listing, timing: Timing) =>
    mode === 'devices' ? timing.id === subject.id : timing.engine === subject.engine && onOneDevice(listing, baseline);
  const contender = (listing: Listing, timing: Timing) => ({
    listing,
    timing,
    report: listing.summary,
    name: mode === 'devices' ? labelOf(listing.summary) : timing.name.replace(`${timing.engine} · `, ''),
  });
  const reference = contender(baseline, subject);
  const byRun = [baseline, ...others].map((listing) =>
    timingsIn(listing)
      .filter((timing) => timing !== subject && fits(listing, timing))
      .map((timing) => contender(listing, timing)),
  );
  const matches = [reference, ...byRun.flat()];
  const rows = compare(reference, matches.slice(0, MAX_ROWS))
    .toSorted((a, b) => a.timing.timeMs.median - b.timing.timeMs.median)
    .map((row, rank) => ({ ...row, name: `${rank + 1}. ${row.name}` }));
  return { rows, matching: matches.length, unmatched: byRun.slice(1).filter(({ length }) => length === 0).length };
}
