/** The operations that the Signatures view times, apart from their code so that the page need not load it. */
import type { Placement } from '../../engines/scheme.ts';

export const SINGLE_OPERATIONS = ['keygen', 'hash', 'sign', 'decompress', 'subgroup', 'pairing', 'verify'] as const;
export const SIZED_OPERATIONS = ['aggregate', 'multisig', 'lagrange', 'recover', 'batch'] as const;
export type OperationName = (typeof SINGLE_OPERATIONS)[number] | (typeof SIZED_OPERATIONS)[number];

export interface Task {
  operation: OperationName;
  sig: Placement;
  /** How many sign. Sized operations only. */
  n?: number;
}
