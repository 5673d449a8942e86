import { expect, test } from 'vitest';
import { Tree } from '../../quorum/tree.ts';
import { representatives, workload } from '../leader/workload.ts';

test('the critical path takes the slowest branch, and the total takes everyone', () => {
  const steps = { 0: 10, 1: 3, 2: 7, 3: 5, 4: 1 };
  expect(workload(new Tree(10, 2), 10, 0.5, (id) => steps[id] ?? 0)).toEqual({ criticalPath: 18.5, totalCpu: 31 });
});

test('inner nodes stand in for each other only if their work is the same', () => {
  const tree = new Tree(15, 2);
  const signersOf = (id) => tree.subtree(id).filter((signer) => signer !== 14);
  const node = (id) => [
    id,
    { step: { inbox: tree.children(id).map((from) => ({ from })) }, outcome: { signers: signersOf(id) } },
  ];
  const standIns = representatives({ inner: new Map([6, 5, 4, 3, 2, 1].map(node)), faulty: new Set([14]) });
  expect(Object.fromEntries(standIns)).toEqual({ 1: 1, 2: 2, 3: 3, 4: 3, 5: 3, 6: 6 });
});
