import { bytesToHex } from '@noble/hashes/utils.js';

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomId = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
