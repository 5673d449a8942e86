/** The three ways to get from unverified votes to a valid combined signature, written once for all engines. */
import { unlessRefused } from '../engines/errors.ts';
import type { Bytes, Collector, Slot } from '../engines/scheme.ts';
import type { Held, Tally } from './tally.ts';

export const STRATEGIES = ['each', 'batch', 'optimistic'] as const;
export type Strategy = (typeof STRATEGIES)[number];

interface Count {
  collector: Collector;
  tally: Tally;
  message: Bytes;
  /** The fewest signers that are worth combining. */
  least: number;
}

const WEIGHT_BYTES = 16;

/** The slot of the combined signature, or undefined if too few votes are valid. The tally names the culprits. */
export function combineValid(strategy: Strategy, count: Count): Slot | undefined {
  const { collector, message } = count;
  if (strategy === 'each')
    return sift(count, (votes) => votes.filter(({ slot }) => verifyAlone(collector, slot, message)));

  collector.hash(message);
  const hoped = strategy === 'optimistic' ? combineUnverified(count) : undefined;
  return hoped ?? sift(count, (votes) => bisect(collector, votes));
}

/** Hashes the message again for every vote, as the thesis does. */
function verifyAlone(collector: Collector, slot: Slot, message: Bytes): boolean {
  collector.hash(message);
  return collector.verifyUnchecked(slot);
}

/** Checks the result alone. If it fails, that is evidence against nobody in particular. */
function combineUnverified(count: Count): Slot | undefined {
  const { collector, tally } = count;
  tally.fill();
  const slot = combineHeld(count);
  return slot !== undefined && collector.inSubgroup(slot) && collector.verifyUnchecked(slot) ? slot : undefined;
}

/** Replaces bad votes with the next in line until all that are held are valid. */
function sift(count: Count, keepValid: (votes: Held[]) => Held[]): Slot | undefined {
  const { collector, tally } = count;
  for (;;) {
    for (tally.fill(); tally.unverified.length > 0; tally.fill()) {
      // The cofactors have factors as small as 3 and 13, so one subgroup check on a weighted sum would be unsound.
      tally.settle(keepValid(tally.unverified.filter(({ slot }) => collector.inSubgroup(slot))));
    }
    const slot = combineHeld(count);
    if (slot !== undefined || tally.signers.length < tally.enough) return slot;
    // Valid votes under opposite keys sum to the identity, which is no certificate. One more vote mends that.
    tally.enough = tally.signers.length + 1;
  }
}

function combineHeld({ collector, tally, least }: Count): Slot | undefined {
  if (tally.signers.length < least) return undefined;
  return unlessRefused(() => collector.combine(tally.held.map(({ slot }) => slot)));
}

/** The valid votes. A set that fails is halved; if its first half passes, the second is known to fail. */
function bisect(collector: Collector, votes: Held[], knownToFail = false): Held[] {
  const slots = votes.map(({ slot }) => slot);
  if (votes.length === 0 || (!knownToFail && verifyTogether(collector, slots))) return votes;
  if (votes.length === 1) return [];
  const half = Math.ceil(votes.length / 2);
  const first = bisect(collector, votes.slice(0, half));
  return [...first, ...bisect(collector, votes.slice(half), first.length === half)];
}

/** The weights are drawn after the votes have arrived and never from the seed, so no signer can aim at them. */
export function verifyTogether(collector: Collector, slots: readonly Slot[]): boolean {
  if (slots.length === 1) return collector.verifyUnchecked(slots[0]!);
  const weights = crypto.getRandomValues(new Uint8Array(slots.length * WEIGHT_BYTES));
  return collector.verifyUnchecked(collector.weigh(slots, weights));
}
