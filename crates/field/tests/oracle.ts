/** The fields of BLS12-381 by their definitions, in BigInt. It shares no formula or table with the kernels. */

const Z = -0xd201000000010000n;
export const ORDER = Z ** 4n - Z ** 2n + 1n;
export const P = ((Z - 1n) ** 2n * ORDER) / 3n + Z;
export const R = 1n << 384n;

export const mod = (x: bigint, modulus = P): bigint => ((x % modulus) + modulus) % modulus;

/** By Fermat, so zero gives zero. */
export function invert(x: bigint, modulus = P): bigint {
  let power = 1n;
  for (const bit of (modulus - 2n).toString(2)) power = (power * power * (bit === '1' ? x : 1n)) % modulus;
  return power;
}

const R_INVERSE = invert(R);
export const overR = (x: bigint): bigint => mod(x * R_INVERSE);

/**
 * Coordinates in blst's order, where index 6a + 2b + c belongs to wᵃ · vᵇ · iᶜ, with v = w² and w⁶ = 1 + i.
 * Elements of Fp and Fp2 are just shorter.
 */
export type Coordinates = readonly bigint[];

export const powerOfW = (index: number): number => Math.floor(index / 6) + (index % 6) - (index % 2);
const indexOf = (w: number, i: number) => 6 * (w % 2) + w - (w % 2) + i;

/** The Montgomery product a · b / R, term by term. */
export function multiply(a: Coordinates, b: Coordinates): Coordinates {
  const sum = a.map(() => 0n);
  const add = (term: bigint, w: number, i: number): void => {
    if (w >= 6) {
      add(term, w - 6, i);
      add(term, w - 6, i + 1);
    } else if (i >= 2) {
      add(-term, w, i - 2);
    } else {
      sum[indexOf(w, i)]! += term;
    }
  };
  a.forEach((x, m) => b.forEach((y, n) => add(x * y, powerOfW(m) + powerOfW(n), (m % 2) + (n % 2))));
  return sum.map(overR);
}

/** Σ factor · value. */
export function combine(...terms: [bigint, Coordinates][]): Coordinates {
  return terms[0]![1].map((_, index) => mod(terms.reduce((sum, [factor, a]) => sum + factor * a[index]!, 0n)));
}

/** a to the power p⁶, which takes w to −w. */
export const conjugate = (a: Coordinates): Coordinates => a.map((x, index) => (index < 6 ? x : mod(-x)));
