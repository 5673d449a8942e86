/** What the quorum code needs from a signature library. Keys, votes and certificates are opaque bytes. */

export type Bytes = Uint8Array;

/** The group that holds signatures; keys lie in the other. */
export type Placement = 'g1' | 'g2';

/** A domain separation tag of the IETF proof-of-possession ciphersuites, for messages or for proofs. */
export function domainTag(sig: Placement, purpose: 'SIG' | 'POP' = 'SIG'): string {
  return `BLS_${purpose}_BLS12381${sig.toUpperCase()}_XMD:SHA-256_SSWU_RO_POP_`;
}

/** A committee's public side. Without a dealer's group key, each key's possession must have been proven. */
export interface Roster {
  sig: Placement;
  n: number;
  k: number;
  /** By replica id. A tree's inner node needs only those of its subtree. */
  publicKeys: ReadonlyMap<number, Bytes>;
  /** Present if certificates are threshold signatures. */
  groupKey?: Bytes;
}

/** A vote, or an aggregate of several. */
export interface Signed {
  signers: readonly number[];
  signature: Bytes;
}

/** Names a decoded signature inside a collector. */
export type Slot = number;

/**
 * One replica's working set for one phase. A signature is valid only once it has passed both `inSubgroup` and a
 * pairing check. Lists of integers are concatenated, little-endian and of equal width.
 */
export interface Collector {
  /** Decodes votes. One that is off the curve, the identity, or not by distinct members gets no slot. */
  add(votes: readonly Signed[]): (Slot | undefined)[];
  /** Decodes a threshold signature. */
  addRecovered(signature: Bytes): Slot;
  inSubgroup(slot: Slot): boolean;
  /** Hashes the message that signatures are then verified against. */
  hash(message: Bytes): void;
  /** The pairing check, under the sum of the signers' keys or the group key. */
  verifyUnchecked(slot: Slot): boolean;
  /** The same verdict, by one Miller loop for every key. */
  pairEveryKeyUnchecked(slot: Slot): boolean;
  /** The weighted sum of signatures, which verifies under the same weighted sum of their keys. */
  weigh(slots: readonly Slot[], weights: Bytes): Slot;
  /** The merged multisignature, or the threshold signature of k distinct shares. */
  combine(slots: readonly Slot[]): Slot;
  /** The threshold signature by the caller's Lagrange coefficients, of any length. */
  recoverWith(slots: readonly Slot[], coefficients: Bytes): Slot;
  encode(slot: Slot): Bytes;
  free(): void;
}

/** A committee whose keys an engine has decoded and validated. */
export interface Scheme {
  readonly roster: Roster;
  collector(): Collector;
  free(): void;
}

export interface Engine {
  publicKey(sig: Placement, secretKey: Bytes): Bytes;
  /** Each key's signature on one message. */
  sign(sig: Placement, secretKeys: readonly Bytes[], message: Bytes): Bytes[];
  provePossession(sig: Placement, secretKey: Bytes): Bytes;
  verifyPossession(sig: Placement, publicKey: Bytes, proof: Bytes): boolean;
  /**
   * The first step of threshold recovery, for ascending share indices. It has done the work when it returns; the
   * function that it returns only converts the numerators and then the denominator from the engine's own form.
   */
  lagrange(indices: readonly number[]): () => bigint[];
  scheme(roster: Roster): Scheme;
}
