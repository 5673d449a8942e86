/** The Signatures view's operations: right answers pass in every engine, and wrong ones are caught. */
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { decorate } from '../../engines/decorate.ts';
import { ENGINES } from '../../engines/tests/engines.ts';
import { Host } from '../host.ts';
import { SINGLE_OPERATIONS, SIZED_OPERATIONS } from '../operations/catalogue.ts';
import { OperationStopwatch } from '../operations/stopwatch.ts';
import { Registry } from '../registry.ts';

const wasm = await readFile(new URL('../../engines/wasm/portable/bls_bg.wasm', import.meta.url));
const host = await Host.start('portable', await WebAssembly.compile(wasm));

const TASKS = [
  ...SINGLE_OPERATIONS.map((operation) => ({ operation })),
  ...SIZED_OPERATIONS.map((operation) => ({ operation, n: 5 })),
];

function verdicts(engine, task) {
  const stopwatch = new OperationStopwatch(host, new Registry([['subject', engine]]), new Registry(), 0.005);
  return stopwatch.time('subject', task, new Uint8Array(32), 'round', 2).outputs;
}

describe.each(ENGINES)('$name', ({ engine }) => {
  test.each(['g1', 'g2'])('every operation gives the right answer in %s', (sig) => {
    for (const task of TASKS) expect(verdicts(engine, { ...task, sig }), task.operation).toEqual([true, true]);
  });

  test('Lagrange coefficients agree also once they wrap modulo r', () => {
    expect(verdicts(engine, { operation: 'lagrange', sig: 'g2', n: 300 })).toEqual([true, true]);
  });
});

const flipped = (bytes) => bytes.with(1, bytes[1] ^ 1);

const faulty = {
  publicKey: (...args) => flipped(host.engine.publicKey(...args)),
  sign: (...args) => host.engine.sign(...args).map(flipped),
  lagrange: (indices) => host.engine.lagrange(indices.map((index) => index + 1)),
  scheme: (roster) =>
    decorate(host.engine.scheme(roster), (collector) => ({
      hash: (message) => collector.hash(flipped(message)),
      encode: (slot) => flipped(collector.encode(slot)),
      inSubgroup: () => false,
    })),
};

test.each(TASKS)('a wrong answer to $operation is caught', (task) => {
  expect(verdicts(faulty, { ...task, sig: 'g2' })).toEqual([false, false]);
});
