/** Values at which a kernel's carries, estimates and bounds are most likely to fail. */
import fc from 'fast-check';
import { P, R, mod } from './oracle.ts';

/** The limb widths in use. */
const WIDTHS = [30n, 32n, 48n, 64n];

/** Zero, one, all ones, and the two sides of the point where a signed digit wraps. */
const extremeLimbs = (width: bigint) => [0n, 1n, (1n << width) - 1n, 1n << (width - 1n), (1n << (width - 1n)) - 1n];

const fromLimbs = (limbs: readonly bigint[], width: bigint) => limbs.reduce((sum, limb) => (sum << width) | limb, 0n);

/** The largest value below `limit` whose low `bits` are those of `pattern`. */
function largestWith(pattern: bigint, bits: bigint, limit: bigint): bigint {
  return limit - 1n - mod(limit - 1n - pattern, 1n << bits);
}

export function edgesBelow(limit: bigint): bigint[] {
  const length = BigInt(limit.toString(2).length - 2);
  const patterns = WIDTHS.flatMap((width) =>
    extremeLimbs(width).flatMap((limb) => {
      const pattern = fromLimbs(Array<bigint>(13).fill(limb), width);
      const bits = length - (length % width);
      return [pattern % (1n << bits), largestWith(pattern, bits, limit)];
    }),
  );
  // Small multiples of these fall next to a multiple of the limit.
  const fractions = [2n, 3n, 8n].flatMap((parts) => [limit / parts, limit / parts + 1n]);
  const near = [0n, 1n, 2n, limit - 2n, limit - 1n, P - 1n, P, P + 1n, 9n * P, mod(R), mod(-R), mod(R * R)];
  return [...new Set([...near, ...fractions, ...patterns])].filter((x) => x >= 0n && x < limit);
}

/** Edges, mixtures of extreme limbs, and uniform values. */
export function below(limit: bigint): fc.Arbitrary<bigint> {
  const mixture = (width: bigint) =>
    fc
      .array(fc.constantFrom(...extremeLimbs(width)), { minLength: 13, maxLength: 13 })
      .map((limbs) => fromLimbs(limbs, width) % (1n << BigInt((limit - 1n).toString(2).length)))
      .map((x) => (x < limit ? x : x >> 1n));
  return fc.oneof(
    fc.constantFrom(...edgesBelow(limit)),
    fc.oneof(...WIDTHS.map(mixture)),
    fc.noBias(fc.bigInt(0n, limit - 1n)),
  );
}
