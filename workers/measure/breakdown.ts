/** Splits a step's time among the kinds of work in it. */
import { decorate } from '../engines/decorate.ts';
import type { Scheme } from '../engines/scheme.ts';

export const PARTS = ['decode', 'hash', 'pairings', 'combine'] as const;
export type Part = (typeof PARTS)[number];

/** The scheme with a stopwatch on each call, and the running totals in ms. */
export function withBreakdown(scheme: Scheme): [Scheme, Record<Part, number>] {
  const totals = { decode: 0, hash: 0, pairings: 0, combine: 0 };
  function under<Args extends unknown[], Result>(part: Part, call: (...args: Args) => Result) {
    return (...args: Args): Result => {
      const start = performance.now();
      try {
        return call(...args);
      } finally {
        totals[part] += performance.now() - start;
      }
    };
  }
  const watched = decorate(scheme, (collector) => ({
    add: under('decode', collector.add),
    inSubgroup: under('decode', collector.inSubgroup),
    hash: under('hash', collector.hash),
    verifyUnchecked: under('pairings', collector.verifyUnchecked),
    weigh: under('combine', collector.weigh),
    combine: under('combine', collector.combine),
    encode: under('combine', collector.encode),
  }));
  return [watched, totals];
}
