/** What a JavaScript library supplies to become an engine: the counterpart of the Rust core's curve traits. */
import type { Bytes } from '../scheme.ts';

export interface Group<P> {
  readonly generator: P;
  hash(message: Bytes, tag: string): P;
  /** Reads any point of the curve, or throws a `BlsError`. The caller owes the subgroup and identity checks. */
  decompressUnchecked(bytes: Bytes): P;
  compress(point: P): Bytes;
  isIdentity(point: P): boolean;
  inSubgroup(point: P): boolean;
  negate(point: P): P;
  /** By a secret scalar from 1 to r − 1. */
  times(point: P, scalar: bigint): P;
  sum(points: readonly P[]): P;
  /** By public integers of any length. */
  weightedSum(points: readonly P[], weights: readonly bigint[]): P;
}

export interface Pairing<Key, Signature> {
  readonly keys: Group<Key>;
  readonly signatures: Group<Signature>;
  /** Whether e(g, signature) = Π e(key, hashed), for points other than the identity. */
  match(signature: Signature, keys: readonly Key[], hashed: Signature): boolean;
}
