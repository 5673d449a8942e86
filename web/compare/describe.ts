/** A stored run in words. */
import type { Report } from '../../workers/results/schema.ts';
import { suiteOf } from '../../workers/results/timings.ts';
import { plural } from '../figures/format.ts';
import type { Listing } from '../library/database.ts';
import { timingsIn } from './selection.ts';

const ORIGINS = { own: 'This device', imported: 'Imported', reference: 'Reference' };
const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function deviceWords({ device: { browser, os, cores, kernel } }: Report): string[] {
  return [
    [browser, os].filter(Boolean).join(' on '),
    cores ? plural(cores, 'core') : '',
    kernel ? `${kernel} kernel` : '',
  ].filter(Boolean);
}

export function details(listing: Listing): string {
  const { summary, origin } = listing;
  const [first, ...rest] = timingsIn(listing);
  const work =
    suiteOf(summary) ??
    (first ? `${first.name}${rest.length > 0 ? ` and ${rest.length} more` : ''}` : 'no times to compare');
  const date = summary.startedAt ? [DATE.format(new Date(summary.startedAt))] : [];
  return [ORIGINS[origin], work, ...deviceWords(summary), ...date].join(' · ');
}
