/** Lagrange coefficients at zero over their least common denominator. crates/bls/src/lagrange.rs derives the method. */
import { ORDER } from '../order.ts';

/** λᵢ = (−1)ⁱ · numerators[i] / denominator, modulo r. */
export interface Coefficients {
  numerators: bigint[];
  denominator: bigint;
}

/** For strictly ascending, positive indices. */
export function lagrangeAtZero(indices: readonly number[]): Coefficients {
  const last = indices.at(-1) ?? 0;
  // Small factors gather in a double between big multiplications.
  const products = [0, ...indices].map((index) => ({ index, count: 0, word: 1, settled: 1n }));
  for (let prime = 2; prime <= last; prime++) {
    if (!isPrime(prime)) continue;
    let largest = 0;
    for (let power = prime; power <= last; power *= prime) {
      const nodesByResidue = new Uint32Array(power);
      for (const { index } of products) nodesByResidue[index % power]!++;
      for (const product of products) {
        product.count += nodesByResidue[product.index % power]!;
        largest = Math.max(largest, product.count);
      }
    }
    for (const product of products) {
      for (; product.count < largest; product.count++) {
        if (product.word * prime > Number.MAX_SAFE_INTEGER) {
          product.settled *= BigInt(product.word);
          product.word = 1;
        }
        product.word *= prime;
      }
      product.count = 0;
    }
  }
  const [denominator, ...numerators] = products.map(({ word, settled }) => (settled * BigInt(word)) % ORDER);
  return { numerators, denominator: denominator! };
}

function isPrime(candidate: number): boolean {
  for (let divisor = 2; divisor * divisor <= candidate; divisor++) if (candidate % divisor === 0) return false;
  return true;
}
