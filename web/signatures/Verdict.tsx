import { formatNumber, MS } from '../figures/format.ts';
import { comparison } from '../leader/verdict.ts';
import { type Readings, timeOf } from './figures.ts';

/** The answer in words, for the operation that papers quote most. */
export function Verdict({ readings, placement }: { readings: Readings; placement: string }) {
  const [first, ...others] = readings.engines;
  const time = timeOf(readings, first!, 'verify');
  return (
    <section className="card answer" aria-label="Answer">
      <p className="eyebrow">{placement}</p>
      {time ? (
        <>
          <h2>
            Verifying one signature takes <strong>{formatNumber(time.median) + MS}</strong> with {first}.
          </h2>
          {others.map((other) => (
            <p key={other} className="comparison">
              {comparison(first!, time, other, timeOf(readings, other, 'verify')!)}
            </p>
          ))}
          <p className="help">Times are medians. Brackets and small print hold 95% intervals.</p>
        </>
      ) : (
        <>
          <h2 className="muted">How long does it take to verify one signature?</h2>
          <p className="muted">Every engine gets the same keys, messages and signers, and every answer is checked.</p>
        </>
      )}
    </section>
  );
}
