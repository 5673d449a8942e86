import { SUITE } from '../../workers/experiments/standard/suite.ts';
import type { Estimate } from '../../workers/measure/statistics.ts';
import { formatInterval, formatNumber } from '../figures/format.ts';

export function Score({ score }: { score: Estimate | undefined }) {
  const meaning = `The score is how many certificates a leader makes in a second, at the geometric mean of ${SUITE.trials.length} fixed set-ups. Higher is better.`;
  return (
    <>
      {score ? (
        <h2>
          This device scores <strong>{formatNumber(score.median)}</strong>.
        </h2>
      ) : (
        <h2 className="muted">One run, one score.</h2>
      )}
      {score && <p>95% interval {formatInterval(score)}.</p>}
      <p className="help">{meaning}</p>
    </>
  );
}
