import { expect, test } from 'vitest';
import { Repeats } from '../repeats.ts';
import { warmUp } from '../warm-up.ts';

test.each([0.3, 1.6, 4, 49])('a step of %f ms gets inputs for 50 ticks of a 1 ms clock', (stepMs) => {
  const repeats = new Repeats(1);
  let attempts = 1;
  while (!repeats.accept('step', Math.floor(stepMs * repeats.of('step')))) attempts++;
  expect(stepMs * repeats.of('step')).toBeGreaterThanOrEqual(50);
  expect(stepMs * repeats.of('step')).toBeLessThan(130);
  expect(attempts).toBeLessThanOrEqual(3);
});

test('a step that the clock resolves keeps one input', () => {
  const repeats = new Repeats(0.005);
  expect([repeats.accept('step', 0.3), repeats.of('step')]).toEqual([true, 1]);
});

function warmUpOn(costOfCall) {
  let [now, calls] = [0, 0];
  warmUp(
    () => (now += costOfCall(calls++)),
    0.005,
    () => now,
  );
  return { now, calls };
}

test('warm-up lasts until the time stops falling', () => {
  const falling = warmUpOn((call) => Math.max(10, 24 - 2 * call));
  expect(falling.calls).toBeGreaterThan(10);
  expect(warmUpOn(() => 10).calls).toBeLessThan(falling.calls);
});

test('warm-up gives up on a time that never settles', () => {
  expect(warmUpOn((call) => 10 * 1.2 ** call).now).toBeLessThan(1000);
});
