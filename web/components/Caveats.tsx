import type { AnyResult } from '../../workers/experiments/result.ts';
import { formatTick } from '../figures/format.ts';

/** What a reader should know before quoting a result. */
export function Caveats({ result }: { result: AnyResult | undefined }) {
  const caveats = result ? caveatsOf(result) : [];
  if (caveats.length === 0) return null;
  return (
    <ul className="caveats" aria-label="Notes on this run">
      {caveats.map((caveat) => (
        <li key={caveat}>{caveat}</li>
      ))}
    </ul>
  );
}

function caveatsOf({ series, device }: AnyResult): string[] {
  const shared = series.filter((one) => one.kind === 'leader').findLast(({ workers, config }) => workers < config.n);
  const drifting = series.filter(({ drift }) => drift).length;
  const inputs = Math.max(1, ...series.map(({ inputsPerSample }) => inputsPerSample));
  return [
    shared && `Followers share workers: ${shared.config.n} replicas on ${shared.workers}. The leader has its own.`,
    drifting > 0 &&
      `Times drifted by over 5% during the run in ${drifting} of ${series.length} series. The device may be hot or busy.`,
    device.clockTickMs >= 0.5 &&
      'On so coarse a clock the shortest parts of a phase are rough, as their intervals show.',
    inputs > 1 &&
      `The clock ticks every ${formatTick(device.clockTickMs)}, so a sample is the mean of up to ${inputs} ${series[0]?.kind === 'leader' ? 'phases' : 'inputs'}.`,
  ].filter((caveat) => typeof caveat === 'string');
}
