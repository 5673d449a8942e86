/** The dealer's view of a committee: every secret key. */
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import { ORDER } from '../engines/order.ts';
import type { Bytes } from '../engines/scheme.ts';

export interface Dealing {
  secretKeys: Bytes[];
  /** The key that was split, if these are shares. */
  groupSecret?: Bytes;
}

/** The key whose one signature is the very certificate that these signers' votes would combine into. */
export function jointSecret({ groupSecret, secretKeys }: Dealing, signers: readonly number[]): Bytes {
  return (
    groupSecret ?? numberToBytesBE(signers.reduce((sum, id) => sum + bytesToNumberBE(secretKeys[id]!), 0n) % ORDER, 32)
  );
}
