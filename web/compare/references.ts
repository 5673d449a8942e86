/** Real runs that ship with the page, so that a first visitor has something to compare with. */
import { checkReport } from '../../workers/results/schema.ts';
import type { Listing } from '../library/database.ts';

/** Written by `npm run references`. */
const FILES = import.meta.glob<unknown[]>('./references/*.json', { eager: true, import: 'default' });

export const REFERENCES: Listing[] = Object.entries(FILES)
  .flatMap(([path, reports]) => reports.map((report, place) => ({ id: `${path}/${place}`, report, place })))
  .toSorted((a, b) => a.place - b.place)
  .map(({ id, report }) => ({ id, origin: 'reference', addedAt: 0, summary: checkReport(report), hasSamples: false }));
