/** Weighted sums by integers of any length, for libraries that take none from r up. */
import { ORDER } from '../order.ts';

export const DIGIT_BITS = 254;

/** Horner's rule. `multiply` takes weights below r, and `append` gives 2^DIGIT_BITS · high + low. */
export function byDigits<P>(
  weights: readonly bigint[],
  multiply: (digits: bigint[]) => P,
  append: (high: P, low: P) => P,
): P {
  if (weights.every((weight) => weight < ORDER)) return multiply([...weights]);
  const high = weights.map((weight) => weight >> BigInt(DIGIT_BITS));
  const low = weights.map((weight) => BigInt.asUintN(DIGIT_BITS, weight));
  return append(byDigits(high, multiply, append), multiply(low));
}
