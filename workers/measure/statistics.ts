/** Medians and their ratios, with 95% intervals. docs/method.md explains the choices. */
import { deviation, mean, quantileSorted } from 'd3-array';

export type Interval = [low: number, high: number];

export interface Estimate {
  median: number;
  /** Null for a single sample. */
  ci95: Interval | null;
}

export interface Summary extends Estimate {
  mean: number;
}

/** Student's t at 97.5%, by the number of samples, for those too few for an interval of ranks. */
const T_BY_COUNT: Partial<Record<number, number>> = { 2: 12.706, 3: 4.303, 4: 3.182, 5: 2.776 };

/** For one or more samples. */
export function summarise(samples: readonly number[]): Summary {
  const sorted = samples.toSorted((a, b) => a - b);
  const median = quantileSorted(sorted, 0.5)!;
  return { median, ci95: interval(sorted, median), mean: mean(sorted)! };
}

function interval(sorted: number[], median: number): Interval | null {
  const count = sorted.length;
  if (count < 2) return null;
  const t = T_BY_COUNT[count];
  if (t) {
    // Times spread by factors, and a part that the clock read as 0 has no logarithm.
    if (sorted[0] === 0) return [0, sorted.at(-1)!];
    const reach = Math.exp(t * deviation(sorted, (ms) => Math.log(ms))! * Math.sqrt(Math.PI / 2 / count));
    return [median / reach, median * reach];
  }
  const rank = outermostRank(count);
  return [sorted[rank]!, sorted[count - 1 - rank]!];
}

/** The last rank from 0 that lies above the true median with a chance of at most 2.5%, whatever the distribution. */
function outermostRank(count: number): number {
  let rank = -1;
  for (let term = 0.5 ** count, tail = term; tail <= 0.025; tail += term) {
    rank++;
    term *= (count - rank) / (rank + 1);
  }
  return rank;
}

/** a / b. On the log scale, the reaches of the two intervals that push the same way add in quadrature. */
export function ratio(a: Estimate, b: Estimate): Estimate {
  const median = a.median / b.median;
  if (!a.ci95 || !b.ci95) return { median, ci95: null };
  if (a.median === 0 || b.median === 0) return { median, ci95: [a.ci95[0] / b.ci95[1], a.ci95[1] / b.ci95[0]] };
  const down = Math.hypot(Math.log(a.median / a.ci95[0]), Math.log(b.ci95[1] / b.median));
  const up = Math.hypot(Math.log(a.ci95[1] / a.median), Math.log(b.median / b.ci95[0]));
  return { median, ci95: [median / Math.exp(down), median * Math.exp(up)] };
}

/** For a time too short for the clock: however often it is read, it may be off by `error` either way. */
export function widened<T extends Estimate>(estimate: T, error: number): T {
  const { ci95 } = estimate;
  return { ...estimate, ci95: ci95 && [Math.max(0, ci95[0] - error), ci95[1] + error] };
}

export function scaled({ median, ci95 }: Estimate, factor: number): Estimate {
  return { median: median * factor, ci95: ci95 && [ci95[0] * factor, ci95[1] * factor] };
}

/** Where the whole interval lies relative to a range. */
export function locate({ ci95 }: Estimate, [low, high]: Interval): 'inside' | 'outside' | 'unclear' {
  if (!ci95) return 'unclear';
  if (ci95[0] > low && ci95[1] < high) return 'inside';
  return ci95[1] < low || ci95[0] > high ? 'outside' : 'unclear';
}

const DRIFT_TOLERANCE = 1.05;

/** Whether the later half of the samples differs from the earlier by over 5%, as when a device heats up. */
export function drifts(samples: readonly number[]): boolean {
  const half = Math.floor(samples.length / 2);
  if (half < 6) return false;
  const change = ratio(summarise(samples.slice(-half)), summarise(samples.slice(0, half)));
  return locate(change, [1 / DRIFT_TOLERANCE, DRIFT_TOLERANCE]) === 'outside';
}
