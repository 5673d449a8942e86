/** Sets times against a baseline: devices on one config, or configs on one device. Never both at once. */
import { KERNELS } from '../engines/kernels.ts';
import { type Estimate, locate, ratio } from '../measure/statistics.ts';
import type { Report } from './schema.ts';
import { labelOf } from './summary.ts';
import type { Timing } from './timings.ts';

export interface Contender {
  report: Report;
  timing: Timing;
}

export interface Standing {
  /** Its time over the baseline's. Absent for the baseline itself. */
  ratio?: Estimate;
  verdict: 'baseline' | 'faster' | 'slower' | 'no measurable difference' | 'too few samples';
  marks: Mark[];
}

export const MARKS = {
  'coarse clock': 'The clock ticked every 0.1 ms or more slowly, as it does without cross-origin isolation.',
  drift: 'Times changed by over 5% during the run. The device may have been hot or busy.',
  'slower kernel': 'The browser lacks instructions that another one here used for field arithmetic.',
  incomplete: 'The run was stopped before its last phase.',
};

export type Mark = keyof typeof MARKS;

const COARSE_TICK_MS = 0.1;

export function compare<Entry extends Contender>(baseline: Entry, entries: readonly Entry[]): (Entry & Standing)[] {
  const bestKernel = Math.min(...[baseline, ...entries].map((entry) => kernelRank(entry) ?? Infinity));
  return entries.map((entry) => {
    const marks = marksOf(entry, bestKernel);
    if (entry === baseline) return { ...entry, verdict: 'baseline', marks };
    const times = ratio(entry.timing.timeMs, baseline.timing.timeMs);
    return { ...entry, ratio: times, verdict: verdictOn(times), marks };
  });
}

function verdictOn(times: Estimate): Standing['verdict'] {
  if (!times.ci95) return 'too few samples';
  if (locate(times, [1, 1]) === 'unclear') return 'no measurable difference';
  return times.median < 1 ? 'faster' : 'slower';
}

/** From 0 for the fastest. Undefined if the kernel is unknown or plays no part in the time. */
function kernelRank({ report, timing: { engine = 'blst' } }: Contender): number | undefined {
  const rank = KERNELS.findIndex(({ name }) => name === report.device.kernel);
  return engine === 'blst' && rank >= 0 ? rank : undefined;
}

export function marksOf(entry: Contender, bestKernel = Infinity): Mark[] {
  const { report, timing } = entry;
  const marks: (Mark | false)[] = [
    (report.device.clockTickMs ?? 0) >= COARSE_TICK_MS && 'coarse clock',
    timing.drift && 'drift',
    (kernelRank(entry) ?? 0) > bestKernel && 'slower kernel',
    report.complete === false && 'incomplete',
  ];
  return marks.filter((mark) => mark !== false);
}

/** Browsers reveal too little to tell two like machines apart, so the label has to agree too. */
export function deviceOf(report: Report): string {
  const { browser, os, cores } = report.device;
  return JSON.stringify([labelOf(report), browser, os, cores]);
}
