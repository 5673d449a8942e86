/** What a result has timed. This is the only place where comparisons look inside a series. */
import { type Estimate, ratio } from '../measure/statistics.ts';
import type { Report, ReportSeries } from './schema.ts';
import { canonical } from './summary.ts';

export interface Timing {
  /** Equal where two results timed the same work: one engine, one config, one version of a suite. */
  id: string;
  name: string;
  /** Absent for a suite's overall time. */
  engine?: string;
  timeMs: Estimate;
  drift: boolean;
}

/** The settings that decide the work, for each kind of series that has a time. */
const WORK: Partial<Record<string, string[]>> = {
  leader: ['topology', 'fanout', 'n', 'k', 'cert', 'sig', 'verify', 'signers', 'invalid', 'leaderVotes', 'variant'],
  operation: ['operation', 'sig', 'n'],
};

const timeOf = (series: ReportSeries) => (series.kind === 'leader' ? series.leaderMs : series.timeMs);

const USUAL: Record<string, unknown> = { scheme: 'bls12-381', signers: 'random', invalid: 0 };
const SELF_EXPLAINING = new Set(['scheme', 'operation', 'topology', 'cert', 'sig', 'verify', 'variant']);

const inWords = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

export function suiteOf({ config }: Report): string | undefined {
  return config.view === 'standard' ? `standard suite ${inWords(config.suite)}` : undefined;
}

/** A score and the time of one certificate in ms are each other's inverse. */
export function perSecond(estimate: Estimate): Estimate {
  return ratio({ median: 1000, ci95: [1000, 1000] }, estimate);
}

/** A suite's overall time comes first. */
export function timingsOf(report: Report): Timing[] {
  const suite = suiteOf(report);
  const timings = report.series.flatMap((series): Timing[] => {
    const { kind, scheme, engine, config, drift = false } = series;
    const [names, timeMs] = [Object.hasOwn(WORK, kind) && WORK[kind], timeOf(series)];
    if (!names || !timeMs) return [];
    const settings = new Map<string, unknown>([...Object.entries(config), ['scheme', scheme]]);
    const work = ['scheme', ...names]
      .map((name) => [name, settings.get(name)] as const)
      .filter(([name, value]) => value != null && value !== USUAL[name]);
    const words = work.map(([name, value]) => `${SELF_EXPLAINING.has(name) ? '' : `${name}=`}${inWords(value)}`);
    return [
      { id: canonical([suite, kind, engine, work]), name: [engine, ...words].join(' · '), engine, timeMs, drift },
    ];
  });
  if (!suite || !report.score) return timings;
  const drift = timings.some((timing) => timing.drift);
  return [{ id: suite, name: `Overall, ${suite}`, timeMs: perSecond(report.score), drift }, ...timings];
}
