/**
 * noble as an engine, through its fastest calls. Its one-call `fromBytes` and `verify` repeat subgroup checks that the
 * strategies have done or may skip, so this decompresses and pairs with the layer below them.
 */
import { interleavedMSMUnsafe } from '@noble/curves/abstract/curve.js';
import type { Fp2 } from '@noble/curves/abstract/tower.js';
import type { WeierstrassPoint, WeierstrassPointCons } from '@noble/curves/abstract/weierstrass.js';
import { bls12_381 as bls } from '@noble/curves/bls12-381.js';
import { bitLen, bytesToNumberBE } from '@noble/curves/utils.js';
import { chunks } from './bytes.ts';
import { BlsError } from './errors.ts';
import type { Group } from './js/curve.ts';
import { jsEngine } from './js/engine.ts';
import { byDigits, DIGIT_BITS } from './js/long-weights.ts';
import type { Bytes } from './scheme.ts';

type G1 = WeierstrassPoint<bigint>;
type G2 = WeierstrassPoint<Fp2>;

/** How a curve's coordinates map to the integers of its encoding, most significant first. */
interface Coordinates<F> {
  size: number;
  join(parts: bigint[]): F;
  split(value: F): bigint[];
}

interface Curve<F> {
  Point: WeierstrassPointCons<F>;
  hashToCurve(message: Bytes, options: { DST: string }): WeierstrassPoint<F>;
}

const { Fp, Fp12 } = bls.fields;
const FLAGS = { compressed: 0x80, identity: 0x40, largerY: 0x20 };

function group<F>(curve: Curve<F>, coordinates: Coordinates<F>): Group<WeierstrassPoint<F>> {
  const { Point } = curve;
  return {
    generator: Point.BASE,
    hash: (message, DST) => curve.hashToCurve(message, { DST }),
    decompressUnchecked: (bytes) => decompress(Point, coordinates, bytes),
    compress(point) {
      // `toBytes` would check the subgroup again.
      const bytes = new Uint8Array(coordinates.size);
      if (point.is0()) return bytes.fill(FLAGS.compressed | FLAGS.identity, 0, 1);
      const { x, y } = point.toAffine();
      coordinates.split(x).forEach((part, i) => bytes.set(Fp.toBytes(part), i * Fp.BYTES));
      bytes[0]! |= FLAGS.compressed | (isLarger(coordinates.split(y)) ? FLAGS.largerY : 0);
      return bytes;
    },
    isIdentity: (point) => Point.Fp.is0(point.Z),
    inSubgroup: (point) => point.isTorsionFree(),
    negate: (point) => point.negate(),
    times: (point, scalar) => point.multiply(scalar),
    sum: (points) => (points.length > 0 ? points.reduce((sum, point) => sum.add(point)) : Point.ZERO),
    weightedSum: (points, weights) => weightedSum(Point, points, weights),
  };
}

function decompress<F>(Point: WeierstrassPointCons<F>, coordinates: Coordinates<F>, bytes: Bytes): WeierstrassPoint<F> {
  const field = Point.Fp;
  const first = bytes[0] ?? 0;
  if (bytes.length !== coordinates.size || !(first & FLAGS.compressed)) throw new BlsError('BadPoint');
  const parts = chunks(bytes.with(0, first & 0x1f), Fp.BYTES).map((part) => bytesToNumberBE(part));
  const larger = (first & FLAGS.largerY) !== 0;
  if (first & FLAGS.identity) {
    if (larger || parts.some((part) => part !== 0n)) throw new BlsError('BadPoint');
    return Point.ZERO;
  }
  if (parts.some((part) => part >= Fp.ORDER)) throw new BlsError('BadPoint');
  const x = coordinates.join(parts);
  let y: F;
  try {
    y = field.sqrt(field.add(field.mul(field.sqr(x), x), Point.CURVE().b));
  } catch {
    throw new BlsError('BadPoint');
  }
  return Point.fromAffine({ x, y: isLarger(coordinates.split(y)) === larger ? y : field.neg(y) });
}

function isLarger(parts: bigint[]): boolean {
  return (parts.find((part) => part !== 0n) ?? 0n) * 2n > Fp.ORDER;
}

/** Interleaved wNAF, which needs fewer additions than noble's Pippenger up to the largest committee. */
function weightedSum<F>(
  Point: WeierstrassPointCons<F>,
  points: readonly WeierstrassPoint<F>[],
  weights: readonly bigint[],
): WeierstrassPoint<F> {
  const bits = bitLen(weights.reduce((all, weight) => all | weight, 0n));
  const additions = (window: number) => 2 ** (window - 2) + bits / (window + 1);
  const window = [2, 3, 4, 5, 6, 7, 8].reduce((best, next) => (additions(next) < additions(best) ? next : best));
  return byDigits(weights, interleavedMSMUnsafe(Point, [...points], window), (high, low) => {
    for (let i = 0; i < DIGIT_BITS; i++) high = high.double();
    return high.add(low);
  });
}

const g1 = group(bls.G1, { size: 48, join: ([x = 0n]) => x, split: (x) => [x] });
const g2 = group(bls.G2, { size: 96, join: ([c1 = 0n, c0 = 0n]) => ({ c0, c1 }), split: ({ c0, c1 }) => [c1, c0] });

const lines = bls.utils.calcPairingPrecomputes;
const GENERATOR_LINES = lines(g2.generator);
const MINUS_G1 = g1.generator.negate();

type Lines = ReturnType<typeof lines>;

function productIsOne(pairs: [G1, Lines][]): boolean {
  const loops = bls.millerLoopBatch(
    pairs.map(([p, qLines]) => {
      const { x, y } = p.toAffine();
      return [qLines, x, y];
    }),
  );
  return Fp12.eql(Fp12.finalExponentiate(loops), Fp12.ONE);
}

export const noble = jsEngine<G1, G2>(
  {
    keys: g2,
    signatures: g1,
    match: (signature, keys, hashed) =>
      productIsOne([...keys.map((key): [G1, Lines] => [hashed, lines(key)]), [signature.negate(), GENERATOR_LINES]]),
  },
  {
    keys: g1,
    signatures: g2,
    match: (signature, keys, hashed) =>
      productIsOne([...keys.map((key): [G1, Lines] => [key, lines(hashed)]), [MINUS_G1, lines(signature)]]),
  },
);
