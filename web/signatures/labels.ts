/** Each operation's name on the page, and what its time includes. */
import type { OperationName } from '../../workers/replica/operations/catalogue.ts';

export const OPERATION_LABELS: Record<OperationName, { title: string; help: string }> = {
  keygen: { title: 'Key generation', help: 'A secret key to its compressed public key.' },
  hash: { title: 'Hash to curve', help: 'A 32-byte message to a point, by RFC 9380.' },
  sign: { title: 'Sign', help: 'Hash, multiply by the secret key, and compress.' },
  decompress: { title: 'Decompress', help: 'A signature’s bytes to a point, by one square root.' },
  subgroup: { title: 'Subgroup check', help: 'Whether a decoded signature has order r.' },
  pairing: { title: 'Pairing check', help: 'Two Miller loops and one final exponentiation.' },
  verify: { title: 'Verify', help: 'Decompress, subgroup check, hash and pairing check.' },
  aggregate: { title: 'Aggregation', help: 'The sum of n decoded signatures, compressed.' },
  multisig: { title: 'Multisignature verification', help: 'Sum n keys, and verify one aggregate under them.' },
  lagrange: { title: 'Lagrange coefficients', help: 'For n random shares, over one denominator.' },
  recover: { title: 'Threshold recovery', help: 'N decoded shares to the signature, coefficients included.' },
  batch: { title: 'Batch verification', help: 'Decode and subgroup-check n votes, then one weighted pairing check.' },
};
