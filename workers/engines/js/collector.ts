/** The counterpart of the Rust core's collector, for libraries that are driven from JavaScript. */
import { invert } from '@noble/curves/abstract/modular.js';
import { bytesToNumberLE } from '@noble/curves/utils.js';
import { chunks } from '../bytes.ts';
import { BlsError, unlessRefused } from '../errors.ts';
import { ORDER } from '../order.ts';
import { type Bytes, type Collector, domainTag, type Roster, type Slot } from '../scheme.ts';
import type { Group, Pairing } from './curve.ts';
import { lagrangeAtZero } from './lagrange.ts';

export interface Committee<Key> {
  roster: Roster;
  keys: ReadonlyMap<number, Key>;
  groupKey: Key | undefined;
}

interface Entry<Key, Signature> {
  signature: Signature;
  /** The signature should verify under the sum of these. */
  keys: Key[];
  signers: readonly number[];
}

export function nonIdentity<P>(group: Group<P>, point: P): P {
  if (group.isIdentity(point)) throw new BlsError('Identity');
  return point;
}

export function jsCollector<Key, Signature>(pairing: Pairing<Key, Signature>, committee: Committee<Key>): Collector {
  const { signatures } = pairing;
  const entries: Entry<Key, Signature>[] = [];
  let hashed: Signature | undefined;

  function entry(slot: Slot): Entry<Key, Signature> {
    const found = entries[slot];
    if (!found) throw new BlsError('BadCall');
    return found;
  }

  const signaturesIn = (slots: readonly Slot[]) => slots.map((slot) => entry(slot).signature);

  function pushSigned(signers: readonly number[], signature: Signature): Slot {
    if (signers.length === 0) throw new BlsError('TooFewSigners');
    if (new Set(signers).size < signers.length) throw new BlsError('RepeatedSigner');
    const keys = signers.flatMap((signer) => committee.keys.get(signer) ?? []);
    if (keys.length < signers.length) throw new BlsError('UnknownSigner');
    return entries.push({ signature: nonIdentity(signatures, signature), keys, signers }) - 1;
  }

  function pushRecovered(signature: Signature): Slot {
    if (!committee.groupKey) throw new BlsError('BadCall');
    return entries.push({ signature: nonIdentity(signatures, signature), keys: [committee.groupKey], signers: [] }) - 1;
  }

  function match(signature: Signature, keys: readonly Key[]): boolean {
    if (!hashed) throw new BlsError('BadCall');
    if (signatures.isIdentity(signature) || keys.some((key) => pairing.keys.isIdentity(key))) return false;
    return pairing.match(signature, keys, hashed);
  }

  return {
    add: (votes) =>
      votes.map(({ signers, signature }) =>
        unlessRefused(() => pushSigned(signers, signatures.decompressUnchecked(signature))),
      ),
    addRecovered: (signature) => pushRecovered(signatures.decompressUnchecked(signature)),
    inSubgroup: (slot) => signatures.inSubgroup(entry(slot).signature),
    hash(message) {
      hashed = signatures.hash(message, domainTag(committee.roster.sig));
    },
    verifyUnchecked: (slot) => match(entry(slot).signature, [pairing.keys.sum(entry(slot).keys)]),
    pairEveryKeyUnchecked: (slot) => match(entry(slot).signature, entry(slot).keys),
    weigh(slots, weights) {
      const integers = readIntegers(weights, slots.length);
      const keys = slots.map((slot) => pairing.keys.sum(entry(slot).keys));
      const signature = signatures.weightedSum(signaturesIn(slots), integers);
      return entries.push({ signature, keys: [pairing.keys.weightedSum(keys, integers)], signers: [] }) - 1;
    },
    combine(slots) {
      const parts = slots.map(entry);
      if (parts.some(({ signers }) => signers.length === 0)) throw new BlsError('BadCall');
      if (committee.groupKey) return pushRecovered(recover(signatures, committee.roster.k, parts));
      const signers = parts.flatMap((part) => part.signers);
      return pushSigned(signers, signatures.sum(signaturesIn(slots)));
    },
    recoverWith: (slots, coefficients) =>
      pushRecovered(signatures.weightedSum(signaturesIn(slots), readIntegers(coefficients, slots.length))),
    encode: (slot) => signatures.compress(entry(slot).signature),
    free: () => void entries.splice(0),
  };
}

/** Interpolates k distinct shares at zero. */
function recover<P>(group: Group<P>, k: number, parts: readonly Entry<unknown, P>[]): P {
  if (parts.some(({ signers }) => signers.length !== 1)) throw new BlsError('BadShare');
  // Reversed, so that the first of a signer's repeated shares is the one that stays.
  const byIndex = new Map(parts.toReversed().map(({ signers, signature }) => [signers[0]! + 1, signature]));
  if (byIndex.size < k) throw new BlsError('TooFewSigners');
  const shares = [...byIndex].toSorted(([a], [b]) => a - b).slice(0, k);

  const { numerators, denominator } = lagrangeAtZero(shares.map(([index]) => index));
  const signed = shares.map(([, share], i) => (i % 2 ? group.negate(share) : share));
  const scaled = group.weightedSum(signed, numerators);
  return denominator === 1n ? scaled : group.weightedSum([scaled], [invert(denominator, ORDER)]);
}

function readIntegers(bytes: Bytes, count: number): bigint[] {
  if (bytes.length === 0 || bytes.length % count !== 0) throw new BlsError('BadCall');
  return chunks(bytes, bytes.length / count).map((integer) => bytesToNumberLE(integer));
}
