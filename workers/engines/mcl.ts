/**
 * mcl-wasm as an engine, through its fastest calls. Its order checks are off at decoding, because the strategies make
 * their own. Its points are plain JavaScript objects, so there is nothing to free.
 */
import * as mcl from 'mcl-wasm';
import { BlsError } from './errors.ts';
import type { Group } from './js/curve.ts';
import { jsEngine } from './js/engine.ts';
import { byDigits, DIGIT_BITS } from './js/long-weights.ts';
import { millerLoops, setTag } from './mcl-unwrapped.ts';
import type { Engine } from './scheme.ts';

interface Curve<P> {
  name: 'G1' | 'G2';
  Point: new () => P;
  /** Compressed, in hex. */
  generator: string;
  times: (point: P, scalar: mcl.Fr) => P;
}

const G1_GENERATOR = '97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb';
const G2_GENERATOR =
  '93e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e' +
  '024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8';

export async function loadMcl(): Promise<Engine> {
  await mcl.init(mcl.BLS12_381);
  mcl.setETHserialization(true);
  mcl.setMapToMode(mcl.IRTF);
  mcl.verifyOrderG1(false);
  mcl.verifyOrderG2(false);

  const g1 = group({ name: 'G1', Point: mcl.G1, generator: G1_GENERATOR, times: mcl.mul });
  const g2 = group({ name: 'G2', Point: mcl.G2, generator: G2_GENERATOR, times: mcl.mul });
  const generatorLines = new mcl.PrecomputedG2(g2.generator);
  const minusG1 = mcl.neg(g1.generator);

  return jsEngine<mcl.G1, mcl.G2>(
    {
      keys: g2,
      signatures: g1,
      match: (signature, keys, hashed) =>
        pairToOne(
          keys.length === 1
            ? mcl.precomputedMillerLoop2mixed(hashed, keys[0]!, mcl.neg(signature), generatorLines)
            : millerLoops([...keys.map((key) => [hashed, key] as const), [mcl.neg(signature), g2.generator]]),
        ),
    },
    {
      keys: g1,
      signatures: g2,
      match: (signature, keys, hashed) =>
        pairToOne(millerLoops([...keys.map((key) => [key, hashed] as const), [minusG1, signature]])),
    },
  );
}

const pairToOne = (loops: mcl.GT) => mcl.finalExp(loops).isOne();

function group<P extends mcl.G1 | mcl.G2>({ name, Point, generator, times }: Curve<P>): Group<P> {
  const base = new Point();
  base.deserializeHexStr(generator);
  const size = generator.length / 2;
  let currentTag: string | undefined;
  return {
    generator: base,
    hash(message, tag) {
      if (tag !== currentTag) setTag(name, tag);
      currentTag = tag;
      const point = new Point();
      point.setHashOf(message);
      return point;
    },
    decompressUnchecked(bytes) {
      if (bytes.length !== size) throw new BlsError('BadPoint');
      const point = new Point();
      try {
        point.deserialize(bytes);
      } catch {
        throw new BlsError('BadPoint');
      }
      return point;
    },
    compress: (point) => point.serialize(),
    isIdentity: (point) => point.isZero(),
    inSubgroup: (point) => point.isValidOrder(),
    negate: mcl.neg,
    times: (point, scalar) => times(point, toFr(scalar)),
    sum: (points) => (points.length > 0 ? points.reduce((sum, point) => mcl.add(sum, point)) : new Point()),
    weightedSum: (points, weights) =>
      byDigits(
        weights,
        (digits) => mcl.mulVec([...points], digits.map(toFr)),
        (high, low) => mcl.add(times(high, toFr(1n << BigInt(DIGIT_BITS))), low),
      ),
  };
}

function toFr(integer: bigint): mcl.Fr {
  const scalar = new mcl.Fr();
  scalar.setStr(integer.toString(16), 16);
  return scalar;
}
