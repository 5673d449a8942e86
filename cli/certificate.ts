/** Checks a certificate by the IETF BLS draft, with noble's own calls and none of the code that made it. */
import { bls12_381 as bls } from '@noble/curves/bls12-381.js';
import { hexToBytes } from '@noble/curves/utils.js';
import type { WeierstrassPoint, WeierstrassPointCons } from '@noble/curves/abstract/weierstrass.js';
import { domainTag, type Placement } from '../workers/engines/scheme.ts';
import type { Claim } from '../workers/results/schema.ts';

interface Suite<Key, Signature> {
  hash(message: Uint8Array, dst: string): WeierstrassPoint<Signature>;
  verify(
    signature: WeierstrassPoint<Signature>,
    hashed: WeierstrassPoint<Signature>,
    key: WeierstrassPoint<Key>,
  ): boolean;
}

class Invalid extends Error {}

const bytesOf = (hex: string) => hexToBytes(hex.trim().replace(/^0x/i, ''));

/** What is wrong with it, or undefined if it is valid. Without `sig`, the signature's length tells the group. */
export function faultOf(claim: Claim): string | undefined {
  const inG1 = claim.sig ? claim.sig.toLowerCase() === 'g1' : bytesOf(claim.signature).length === 48;
  try {
    if (inG1) check(claim, 'g1', bls.G2.Point, bls.G1.Point, bls.shortSignatures);
    else check(claim, 'g2', bls.G1.Point, bls.G2.Point, bls.longSignatures);
    return undefined;
  } catch (error) {
    if (error instanceof Invalid) return error.message;
    throw error;
  }
}

function check<Key, Signature>(
  { message, publicKeys, proofs, signature, dst }: Claim,
  sig: Placement,
  keyGroup: WeierstrassPointCons<Key>,
  signatureGroup: WeierstrassPointCons<Signature>,
  suite: Suite<Key, Signature>,
): void {
  if (publicKeys.length === 0) throw new Invalid('it has no public key');
  const keys = publicKeys.map((hex, i) => decode(keyGroup, hex, `publicKeys[${i}]`));
  const sum = keys.reduce((total, key) => total.add(key));
  if (sum.is0()) throw new Invalid('the keys sum to the identity');
  const hashed = suite.hash(bytesOf(message), dst ?? domainTag(sig));
  if (!suite.verify(decode(signatureGroup, signature, 'the signature'), hashed, sum)) {
    throw new Invalid('the signature does not match the message and the keys');
  }

  if (proofs && proofs.length !== keys.length)
    throw new Invalid(`it has ${proofs.length} proofs for ${keys.length} keys`);
  proofs?.forEach((proof, i) => {
    const challenge = suite.hash(bytesOf(publicKeys[i]!), domainTag(sig, 'POP'));
    if (!suite.verify(decode(signatureGroup, proof, `proofs[${i}]`), challenge, keys[i]!)) {
      throw new Invalid(`proofs[${i}] does not prove possession of its key`);
    }
  });
}

function decode<Field>(group: WeierstrassPointCons<Field>, hex: string, name: string): WeierstrassPoint<Field> {
  const bytes = bytesOf(hex);
  if (bytes.length !== group.Fp.BYTES)
    throw new Invalid(`${name} has ${bytes.length} bytes, and not ${group.Fp.BYTES}`);
  let point;
  try {
    point = group.fromBytes(bytes);
    if (!point.is0()) point.assertValidity();
  } catch {
    throw new Invalid(`${name} is not a point of the prime-order subgroup`);
  }
  if (point.is0()) throw new Invalid(`${name} is the identity`);
  return point;
}
