/** A result without its samples and certificates: what a link carries, a room collects and a comparison reads. */
import type { Estimate } from '../measure/statistics.ts';
import type { Report } from './schema.ts';

const round = (value: number) => Number(value.toPrecision(5));

function rounded({ median, ci95 }: Estimate): Estimate {
  return { median: round(median), ci95: ci95 && [round(ci95[0]), round(ci95[1])] };
}

export function summaryOf({ format, startedAt, complete, config, device, score, series }: Report): Report {
  const { label, browser, os, cores, clockTickMs, isolated, kernel, versions } = device;
  return {
    format,
    summary: true,
    startedAt,
    complete,
    config,
    device: { label, browser, os, cores, clockTickMs, isolated, kernel, versions },
    score: score && rounded(score),
    series: series.map((one) => ({
      kind: one.kind,
      scheme: one.scheme,
      engine: one.engine,
      config: one.config,
      leaderMs: one.leaderMs && rounded(one.leaderMs),
      timeMs: one.timeMs && rounded(one.timeMs),
      drift: one.drift,
    })),
  };
}

/** Equal for two values that differ only in the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function labelOf({ device: { label, browser, os } }: Report): string {
  return label?.trim() || [browser, os].filter(Boolean).join(' on ') || 'Unnamed device';
}

export function relabel<Run extends Report>(run: Run, label: string): Run {
  return { ...run, device: { ...run.device, label } };
}
