/** Numbers as the page writes them. */
import type { Estimate } from '../../workers/measure/statistics.ts';

/** By number of decimals. Making one for each number would be most of the cost of a large table. */
const FORMATS = [0, 1, 2, 3, 4].map(
  (decimals) => new Intl.NumberFormat('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
);

/** Enough decimals for three significant digits of `reference`. */
export function formatNumber(value: number, reference = value): string {
  if (!Number.isFinite(value)) return '∞';
  const decimals = reference > 0 ? Math.min(4, Math.max(0, 2 - Math.floor(Math.log10(reference)))) : 0;
  return FORMATS[decimals]!.format(value);
}

export function formatInterval({ median, ci95 }: Estimate): string | undefined {
  return ci95?.map((bound) => formatNumber(bound, median)).join('–');
}

/** "35.2 ms (35.0–35.6)". */
export function formatEstimate(estimate: Estimate, unit = ''): string {
  const interval = formatInterval(estimate);
  return `${formatNumber(estimate.median)}${unit}${interval ? ` (${interval})` : ''}`;
}

/** "4.12× (4.01–4.20)". */
export function formatTimes(ratio: Estimate): string {
  return ratio.median > 0 && ratio.median < Infinity ? formatEstimate(ratio, '×') : '?× (too short for this clock)';
}

/** A non-breaking space keeps the unit with its number. */
export const MS = '\u00a0ms';

export function formatTick(ms: number): string {
  return ms < 1 ? `${Math.round(ms * 1000)}\u00a0µs` : `${ms}${MS}`;
}

export function formatDuration(ms: number): string {
  return ms < 100_000 ? `${Math.ceil(ms / 1000)}\u00a0s` : `${Math.round(ms / 60_000)}\u00a0min`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
