/** The words that let an exported chart or table stand alone. */
import { extent } from 'd3-array';
import type { AnyResult, AnySeries } from '../../workers/experiments/result.ts';
import type { Device } from '../../workers/measure/device.ts';
import { formatTick, plural } from '../figures/format.ts';

export function deviceInWords({ label, cores, kernel, clockTickMs, versions }: Device): string {
  const { quorumlab, ...libraries } = versions;
  const built = Object.entries(libraries).map((entry) => entry.join(' '));
  return `${label}, ${plural(cores, 'core')}, ${kernel} kernel, ${formatTick(clockTickMs)} clock. Quorumlab ${quorumlab} (${built.join(', ')}).`;
}

/** Undefined while none of the series has a sample. */
export function captionOf(
  result: AnyResult | undefined,
  series: readonly (AnySeries | undefined)[],
  config: string,
): string | undefined {
  const [fewest, most] = extent(series, (one) => one?.samplesMs.length || undefined);
  if (!result || most === undefined) return undefined;
  const samples = `${fewest === most ? '' : `${fewest} to `}${plural(most, 'sample')} a series`;
  return `${config}; seed ${String(result.config.seed)}. ${samples}; summaries are medians with 95% intervals. ${deviceInWords(result.device)}`;
}
