/**
 * Votes and certificates as they travel.
 *
 * - A vote is its signer's id, 16 bits little-endian, then the signature.
 * - An aggregate is a bitmap of ⌈n/8⌉ bytes, replica 0 in the lowest bit, then the signature.
 * - A multisignature certificate is an aggregate; a threshold certificate is the signature alone.
 */
import { concatBytes } from '@noble/hashes/utils.js';
import type { Bytes, Signed } from '../engines/scheme.ts';

export function encodeVote(signer: number, signature: Bytes): Bytes {
  return concatBytes(Uint8Array.of(signer & 0xff, signer >> 8), signature);
}

export function decodeVote(bytes: Bytes): Signed | undefined {
  const [low, high] = bytes;
  if (low === undefined || high === undefined) return undefined;
  return { signers: [low | (high << 8)], signature: bytes.subarray(2) };
}

export function encodeAggregate({ signers, signature }: Signed, n: number): Bytes {
  const bitmap = new Uint8Array(Math.ceil(n / 8));
  for (const signer of signers) bitmap[signer >> 3]! |= 1 << (signer & 7);
  return concatBytes(bitmap, signature);
}

/** Undefined if the bitmap is cut short, is empty, or has a bit past n. */
export function decodeAggregate(bytes: Bytes, n: number): Signed | undefined {
  const size = Math.ceil(n / 8);
  if (bytes.length < size) return undefined;
  const signers = [];
  for (let bit = 0; bit < 8 * size; bit++) if (bytes[bit >> 3]! & (1 << (bit & 7))) signers.push(bit);
  const last = signers.at(-1);
  return last !== undefined && last < n ? { signers, signature: bytes.subarray(size) } : undefined;
}
