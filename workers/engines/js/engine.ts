/** Keys, signatures and possession proofs on a JavaScript library's curve operations. */
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { BlsError, unlessRefused } from '../errors.ts';
import { ORDER } from '../order.ts';
import { type Bytes, domainTag, type Engine, type Placement, type Roster, type Scheme } from '../scheme.ts';
import { jsCollector, nonIdentity } from './collector.ts';
import type { Group, Pairing } from './curve.ts';
import { lagrangeAtZero } from './lagrange.ts';

export function jsEngine<G1, G2>(inG1: Pairing<G2, G1>, inG2: Pairing<G1, G2>): Engine {
  const placed = { g1: place('g1', inG1), g2: place('g2', inG2) };
  return {
    publicKey: (sig, secretKey) => placed[sig].publicKey(secretKey),
    sign: (sig, secretKeys, message) => placed[sig].sign(secretKeys, message, 'SIG'),
    provePossession: (sig, secretKey) => placed[sig].sign([secretKey], placed[sig].publicKey(secretKey), 'POP')[0]!,
    verifyPossession: (sig, key, proof) => unlessRefused(() => placed[sig].verifyPossession(key, proof)) ?? false,
    lagrange(indices) {
      const { numerators, denominator } = lagrangeAtZero(indices);
      return () => [...numerators, denominator];
    },
    scheme: (roster) => placed[roster.sig].scheme(roster),
  };
}

function place<Key, Signature>(sig: Placement, pairing: Pairing<Key, Signature>) {
  const { keys, signatures } = pairing;
  return {
    publicKey: (secretKey: Bytes) => keys.compress(keys.times(keys.generator, readSecret(secretKey))),

    sign(secretKeys: readonly Bytes[], message: Bytes, purpose: 'SIG' | 'POP'): Bytes[] {
      const hashed = signatures.hash(message, domainTag(sig, purpose));
      return secretKeys.map((secretKey) => signatures.compress(signatures.times(hashed, readSecret(secretKey))));
    },

    verifyPossession(key: Bytes, proof: Bytes): boolean {
      const challenge = signatures.hash(key, domainTag(sig, 'POP'));
      return pairing.match(readPoint(signatures, proof), [readPoint(keys, key)], challenge);
    },

    scheme(roster: Roster): Scheme {
      if (roster.groupKey && (roster.k < 1 || roster.k > roster.n)) throw new BlsError('BadThreshold');
      const committee = {
        roster,
        keys: new Map([...roster.publicKeys].map(([member, key]) => [member, readPoint(keys, key)])),
        groupKey: roster.groupKey && readPoint(keys, roster.groupKey),
      };
      return { roster, collector: () => jsCollector(pairing, committee), free: () => committee.keys.clear() };
    },
  };
}

function readSecret(bytes: Bytes): bigint {
  const scalar = bytesToNumberBE(bytes);
  if (bytes.length !== 32 || scalar === 0n || scalar >= ORDER) throw new BlsError('BadSecretKey');
  return scalar;
}

function readPoint<P>(group: Group<P>, bytes: Bytes): P {
  const point = nonIdentity(group, group.decompressUnchecked(bytes));
  if (!group.inSubgroup(point)) throw new BlsError('OutsideSubgroup');
  return point;
}
