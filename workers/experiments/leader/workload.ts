/** A whole phase's work, put together from the timed steps. */
import { max, rollup, sum } from 'd3-array';
import type { Tree } from '../../quorum/tree.ts';
import type { Round } from './round.ts';

/**
 * For each inner node, the lowest id among those with the same work: as many children, with as many signers each, and
 * the same of them bad. One of each kind is timed, and a level has only a few kinds.
 */
export function representatives({ inner, faulty }: Round): Map<number, number> {
  const sent = (id: number) => `${inner.get(id)?.outcome.signers.length ?? 1}${faulty.has(id) ? ' bad' : ''}`;
  const kindOf = (id: number) => [id, ...inner.get(id)!.step.inbox.map(({ from }) => from)].map(sent).join();
  const lowest = rollup(inner.keys(), (ids) => Math.min(...ids), kindOf);
  return new Map([...inner.keys()].map((id) => [id, lowest.get(kindOf(id))!]));
}

/** `stepMs` is what a replica spends on other replicas' votes. All replicas sign at once, and the network is free. */
export function workload(tree: Tree, voters: number, signMs: number, stepMs: (id: number) => number) {
  const chain = (id: number): number => stepMs(id) + (max(tree.children(id), chain) ?? 0);
  return { criticalPath: signMs + chain(0), totalCpu: voters * signMs + sum(tree.subtree(0), stepMs) };
}
