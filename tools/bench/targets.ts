/** How many times faster than mcl-wasm the blst engine must be, and aims to be. */
import type { BrowserName } from '../../cli/browsers/catalogue.ts';
import type { AnySeries } from '../../workers/experiments/result.ts';
import type { Estimate } from '../../workers/measure/statistics.ts';

interface Target {
  must: number;
  aim: number;
}

/** WebKit has no relaxed SIMD, so it runs the portable kernels. */
const TARGETS = {
  headline: { simd: { must: 2.5, aim: 3 }, portable: { must: 1.25, aim: 2 } },
  phase: { simd: { must: 1.5, aim: 2.5 }, portable: { must: 1.1, aim: 1.5 } },
  other: { simd: { must: 1.1, aim: 2 }, portable: { must: 1, aim: 1.5 } },
};

/** From n = 100 to n = 1024, where the quorum grows 10.2 times. */
export const MOST_GROWTH = 12;

export function targetOf(series: AnySeries, browser: BrowserName): Target {
  const isHeadline = series.kind === 'leader' ? series.config.n === 63 : series.config.operation === 'verify';
  const otherwise = series.kind === 'leader' ? 'phase' : 'other';
  const row = isHeadline && series.config.sig === 'g2' ? 'headline' : otherwise;
  return TARGETS[row][browser === 'webkit' ? 'portable' : 'simd'];
}

/** By the median. */
export function standing({ median }: Estimate, { must, aim }: Target): string {
  if (median >= aim) return `meets the aim of ${aim}`;
  return median >= must ? `meets ${must}, not the aim of ${aim}` : `MISSES ${must}`;
}
