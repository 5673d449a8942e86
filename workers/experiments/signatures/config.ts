/** The Signatures view's parameters, and the tasks that they multiply out to. */
import { SINGLE_OPERATIONS, SIZED_OPERATIONS, type Task } from '../../replica/operations/catalogue.ts';
import { LEADER_PARAMETERS, MAX_REPLICAS } from '../leader/config.ts';
import { integer, listOf, type Values } from '../parameters.ts';
import { engines, seed } from '../shared-parameters.ts';

export const SIGNATURES_PARAMETERS = {
  engines,
  sig: { ...LEADER_PARAMETERS.sig, fallback: 'g2,g1' },
  n: {
    label: 'Signers n',
    help: 'The sizes of the operations that take many signatures.',
    fallback: '4,16,64,256,1024',
    ...listOf(integer(4, MAX_REPLICAS)),
  },
  // The fewest whose interval ignores an outlier.
  phases: { ...LEADER_PARAMETERS.phases, label: 'Samples', fallback: '9' },
  seed,
};

export type SignaturesConfig = Values<typeof SIGNATURES_PARAMETERS>;

export const sizesOf = ({ n }: SignaturesConfig) => [...new Set(n)].toSorted((a, b) => a - b);

/** The single operations come first, so that the answer appears at once. Tasks that share inputs are adjacent. */
export function tasksOf(config: SignaturesConfig): Task[] {
  const placements = [...new Set(config.sig)];
  return [
    ...placements.flatMap((sig) => SINGLE_OPERATIONS.map((operation) => ({ operation, sig }))),
    ...sizesOf(config).flatMap((n) =>
      placements.flatMap((sig) => SIZED_OPERATIONS.map((operation) => ({ operation, sig, n }))),
    ),
  ];
}
