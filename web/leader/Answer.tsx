import type { ReactNode } from 'react';
import type { EngineName } from '../../workers/engines/catalogue.ts';
import { formatInterval, formatNumber, MS, plural } from '../figures/format.ts';
import type { Entry } from './entries.ts';
import { inShort } from './labels.ts';
import { comparison, remarks } from './verdict.ts';

const NAMES: Record<EngineName, string> = {
  blst: 'WebAssembly blst',
  noble: 'JavaScript noble',
  mcl: 'mcl-wasm',
  'blst-stock': 'stock blst',
};

/** The verdict on one scenario, whose first engine is compared with each of the others. */
export function Answer({ entries, picker }: { entries: readonly Entry[]; picker: ReactNode }) {
  const [first, ...others] = entries;
  const { scenario, engine, series } = first!;
  const time = series?.leaderMs;
  const interval = time && formatInterval(time);
  return (
    <section className="card answer" aria-label="Answer">
      {picker ?? <p className="eyebrow">{inShort(scenario)}</p>}
      {!series && (
        <>
          <h2 className="muted">How long does the leader need per phase?</h2>
          <p className="muted">
            {scenario.n} replicas sign a message. The clock runs from the moment the leader holds their votes until it
            holds the certificate.
          </p>
        </>
      )}
      {series?.outcome === 'no-quorum' && (
        <>
          <h2>No quorum exists.</h2>
          <p>
            The leader needs {plural(scenario.k, 'valid vote')} and has {series.signers.length}, so there is no
            certificate to time.
          </p>
        </>
      )}
      {time && (
        <>
          <h2>
            The leader needs <strong>{formatNumber(time.median) + MS}</strong> per phase.
          </h2>
          {others.map(({ engine: other, series: theirs }, i) => (
            <p key={i} className="comparison">
              {theirs?.leaderMs && comparison(NAMES[engine], time, NAMES[other], theirs.leaderMs)}
            </p>
          ))}
          <p className="help">
            Median of {plural(series.samplesMs.length, 'phase')} with {engine}
            {interval && `, 95% interval ${interval}${MS}. Brackets hold 95% intervals`}.
          </p>
        </>
      )}
      {remarks(scenario, series).map((remark) => (
        <p key={remark} className="remark">
          {remark}
        </p>
      ))}
    </section>
  );
}
