import type { AnyResult } from '../../workers/experiments/result.ts';
import { timingsOf } from '../../workers/results/timings.ts';
import { barsOf } from '../compare/plot.ts';
import { captionOf } from '../export/caption.ts';
import { Figure } from '../figures/Figure.tsx';
import './standard.css';

/** The leader's time in each of a run's set-ups. */
export function Times({ result }: { result: AnyResult | undefined }) {
  const timings = result ? timingsOf(result).filter(({ engine }) => engine) : [];
  const rows = timings.map(({ name, timeMs }, i) => [`${i + 1}. ${name}`, timeMs]);
  return (
    <Figure
      title="The times"
      className="times"
      note="From the votes as bytes to the certificate as bytes. Medians, with 95% intervals beneath."
      caption={captionOf(
        result,
        result?.series ?? [],
        result?.config.suite ? `Standard suite ${String(result.config.suite)}` : 'Room',
      )}
      plot={barsOf(timings.map((timing, i) => ({ name: `Set-up ${i + 1}`, timing })))}
      table={{ columns: ['Set-up', 'Leader (ms)'], rows }}
    />
  );
}
