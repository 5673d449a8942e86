import { expect, test } from 'vitest';
import { comparison } from './verdict.ts';

const around = (median, reach) => ({ median, ci95: [median * (1 - reach), median * (1 + reach)] });

test('a difference is put in words with its interval, either way round', () => {
  expect(comparison('A', around(10, 0), 'B', around(40, 0.05))).toBe(
    'A is 4.00× faster (3.80–4.20) than B, which needs 40.0\u00a0ms (38.0–42.0).',
  );
  expect(comparison('A', around(40, 0.05), 'B', around(10, 0))).toContain('A is 4.00× slower (3.80–4.20) than B');
});

test('an interval that covers 1 is no measurable difference', () => {
  expect(comparison('A', around(10, 0.1), 'B', around(10.5, 0.1))).toMatch(/^No measurable difference/);
  expect(comparison('A', { median: 10, ci95: null }, 'B', around(40, 0.1))).toContain('too few to compare');
});
