/** A committee with real keys, whose votes a test can arrange and corrupt. */
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { blstEngine, independentKeys, splitKey } from '../../engines/blst.ts';
import { DEALER } from '../../engines/tests/engines.ts';
import { collect } from '../collect.ts';
import { quorumSize } from '../size.ts';
import { encodeVote } from '../wire.ts';

export const MESSAGE = Uint8Array.of(7);
export const signer = blstEngine(DEALER);

const SEED = new Uint8Array(32).fill(9);

export function committee(engine, { sig, cert = 'multisig', n, k = quorumSize(n), secrets: given }) {
  const [groupSecret] = independentKeys(DEALER, SEED, 1);
  const secrets =
    given ?? (cert === 'threshold' ? splitKey(DEALER, groupSecret, k, n, SEED) : independentKeys(DEALER, SEED, n));
  const publicKeys = new Map(secrets.map((secret, id) => [id, signer.publicKey(sig, secret)]));
  const groupKey = cert === 'threshold' ? signer.publicKey(sig, groupSecret) : undefined;
  const scheme = engine.scheme({ sig, n, k, publicKeys, groupKey });
  const votes = signer.sign(sig, secrets, MESSAGE);
  return {
    scheme,
    secrets,
    votes,
    wrongVotes: signer.sign(sig, secrets, Uint8Array.of(8)),
    groupSignature: signer.sign(sig, [groupSecret], MESSAGE)[0],
    /** The leader of a star reads the line: ids for honest votes, or [id, signature]. */
    lead(verify, line, through = scheme) {
      const inbox = line
        .map((entry) => (Array.isArray(entry) ? entry : [entry, votes[entry]]))
        .map(([from, signature]) => ({ from, bytes: encodeVote(from, signature) }));
      return collect(through, { replica: 0, fanout: n, reads: 'votes', verify, message: MESSAGE, inbox });
    },
  };
}

export const curveOf = (group) => bls12_381[group.toUpperCase()].Point;
export const keyGroupOf = (sig) => (sig === 'g1' ? 'g2' : 'g1');
export const identity = (group) => new Uint8Array(group === 'g1' ? 48 : 96).fill(0xc0, 0, 1);

/** A point of order 3 in G1, or 13 in G2. */
export function smallOrderPoint(group) {
  const Point = curveOf(group);
  const { Fp } = Point;
  if (group === 'g1') return Point.fromAffine({ x: 0n, y: 2n });
  const { b, h, n } = Point.CURVE();
  const x = Fp.fromBigTuple([2n, 0n]);
  const anyPoint = Point.fromAffine({ x, y: Fp.sqrt(Fp.add(Fp.pow(x, 3n), b)) });
  const bits = ((h * n) / 169n).toString(2).split('');
  return bits.reduce((sum, bit) => (bit === '1' ? sum.double().add(anyPoint) : sum.double()), Point.ZERO);
}

/** Compresses a point that noble would refuse to, as it lies outside the subgroup. */
export function compress(point) {
  const { x, y } = point.toAffine();
  const parts = (value) => (typeof value === 'bigint' ? [value] : [value.c1, value.c0]);
  const { Fp } = bls12_381.fields;
  const bytes = Uint8Array.from(parts(x).flatMap((part) => Array.from(Fp.toBytes(part))));
  return bytes.with(0, bytes[0] | 0x80 | (parts(y)[0] * 2n > Fp.ORDER ? 0x20 : 0));
}
