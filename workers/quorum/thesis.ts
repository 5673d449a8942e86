/** Two slower ways to the same certificate, which explain the thesis's tables. */
import { numberToBytesLE } from '@noble/curves/utils.js';
import { invert } from '@noble/curves/abstract/modular.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { ORDER } from '../engines/order.ts';
import type { Bytes, Collector, Scheme, Slot } from '../engines/scheme.ts';
import { decorate } from '../engines/decorate.ts';

export const VARIANTS = ['pair-every-key', 'unreduced'] as const;
export type Variant = (typeof VARIANTS)[number];

export function withVariant(scheme: Scheme, variant: Variant | undefined): Scheme {
  if (!variant) return scheme;
  return decorate(scheme, variant === 'unreduced' ? unreduced : pairEveryKey);
}

function pairEveryKey(collector: Collector): Partial<Collector> {
  return { verifyUnchecked: (slot) => collector.pairEveryKeyUnchecked(slot) };
}

function unreduced(collector: Collector): Partial<Collector> {
  const indexOf = new Map<Slot | undefined, number>();
  return {
    add(votes) {
      const slots = collector.add(votes);
      votes.forEach(({ signers }, i) => indexOf.set(slots[i], signers[0]! + 1));
      return slots;
    },
    combine: (slots) => collector.recoverWith(slots, unreducedCoefficients(slots.map((slot) => indexOf.get(slot)!))),
  };
}

/** λᵢ = Π j · ((j − i)⁻¹ mod r), multiplied as plain integers: about 10,000 bits each for 42 signers. */
export function unreducedCoefficients(indices: readonly number[]): Bytes {
  const inverses = new Map<number, bigint>();
  const inverse = (difference: number): bigint => {
    if (!inverses.has(difference)) inverses.set(difference, invert(BigInt(difference), ORDER));
    return inverses.get(difference)!;
  };
  const coefficients = indices.map((i) =>
    indices.reduce((product, j) => (j === i ? product : product * BigInt(j) * inverse(j - i)), 1n),
  );
  const width = Math.ceil(Math.max(...coefficients.map((coefficient) => coefficient.toString(16).length)) / 2);
  return concatBytes(...coefficients.map((coefficient) => numberToBytesLE(coefficient, width)));
}
