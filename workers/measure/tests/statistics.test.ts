import { range } from 'd3-array';
import { randomLcg, randomLogNormal, randomNormal } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { drifts, locate, ratio, summarise, widened } from '../statistics.ts';

const RUNS = 1000;
const share = (holds) => range(RUNS).filter(holds).length / RUNS;
const covers = ({ ci95: [low, high] }, truth) => low <= truth && truth <= high;

/** Each draws a positive factor whose median is 1. */
const NOISES = {
  normal: (source) => randomNormal.source(source)(1, 0.05),
  skewed: (source) => randomLogNormal.source(source)(0, 0.3),
  'with pauses': (source) => {
    const jitter = randomNormal.source(source)(1, 0.05);
    // A pause hits only samples that are already above the median, which leaves that where it was.
    return () => {
      const factor = jitter();
      return factor > 1 && source() < 0.2 ? 3 * factor : factor;
    };
  },
};

const series = (noise, time, phases) => summarise(range(phases).map(() => time * noise()));

test('the interval of a median has the ranks of the binomial tables', () => {
  const interval = (count) => summarise(range(count, 0, -1)).ci95;
  expect([6, 9, 20, 30, 100, 1000].map(interval)).toEqual([
    [1, 6],
    [2, 8],
    [6, 15],
    [10, 21],
    [40, 61],
    [469, 532],
  ]);
  expect(summarise([4])).toEqual({ median: 4, mean: 4, ci95: null });
  expect(summarise([1, 2, 9])).toMatchObject({ median: 2, mean: 4 });
});

describe.each(Object.entries(NOISES))('%s noise', (_, make) => {
  test.each([3, 6, 20, 30, 100])('the interval of a ratio covers the truth in 93%% of runs of %i phases', (phases) => {
    const noise = make(randomLcg(phases));
    expect(
      share(() => covers(ratio(series(noise, 33, phases), series(noise, 10, phases)), 3.3)),
    ).toBeGreaterThanOrEqual(0.93);
  });
});

test('a 10% difference under 5% noise shows in 90% of runs of 30 phases', () => {
  const noise = NOISES.normal(randomLcg(1));
  expect(share(() => ratio(series(noise, 11, 30), series(noise, 10, 30)).ci95[0] > 1)).toBeGreaterThanOrEqual(0.9);
});

test('two samples each are enough to show a tenfold slowdown', () => {
  expect(ratio(summarise([1000, 1140]), summarise([100, 101])).ci95[0]).toBeGreaterThan(3);
});

test('a time that the clock read as 0 bounds a ratio from one side only', () => {
  const unresolved = widened(summarise([0, 0, 0, 0, 0, 0]), 0.5);
  expect(ratio(summarise([2, 2, 2, 2, 2, 2]), unresolved).ci95).toEqual([4, Infinity]);
  expect(locate(ratio(unresolved, unresolved), [1, Infinity])).toBe('unclear');
});

test('an interval is inside a range only if all of it is', () => {
  const where = (ci95) => locate({ median: 1, ci95 }, [0.9, 1.1]);
  expect([[0.95, 1.05], [0.95, 1.15], [1.15, 1.2], [0.5, 2], null].map(where)).toEqual([
    'inside',
    'unclear',
    'outside',
    'unclear',
    'unclear',
  ]);
});

test('drift is flagged when a device slows down, and not for noise', () => {
  const noise = NOISES.normal(randomLcg(2));
  expect(drifts(range(30).map((phase) => (10 + phase / 4) * noise()))).toBe(true);
  expect(share(() => drifts(range(30).map(() => 10 * noise())))).toBeLessThan(0.01);
});
