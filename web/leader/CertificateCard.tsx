import { formatEstimate, MS, plural } from '../figures/format.ts';
import { type Entry, estimateOf } from './entries.ts';
import { distinct } from './labels.ts';

/** What the leader made, and what it costs a follower. */
export function CertificateCard({ entries }: { entries: readonly Entry[] }) {
  const { scenario, series } = entries[0]!;
  const names = distinct(entries.map(({ engine }) => engine));
  const facts: [string, string | undefined][] = [
    ['Size', series?.certificateBytes ? plural(series.certificateBytes, 'byte') : undefined],
    ['Made from', series?.certificate ? plural(series.signers.length, 'vote') : undefined],
    ['Bytes into the leader', series?.bytesIn.toLocaleString('en')],
    ...entries.map((entry, i): [string, string | undefined] => {
      const time = estimateOf(entry.series, 'certificate');
      return [`Verified by ${names[i]} in`, time && formatEstimate(time, MS)];
    }),
  ];
  return (
    <section className="card certificate" aria-label="Certificate">
      <h2>The certificate</h2>
      <p className="help">
        {scenario.cert === 'threshold'
          ? 'One signature, the same whoever signed.'
          : 'One signature, and a bit for each replica.'}{' '}
        Every follower verifies it.
      </p>
      <dl>
        {facts.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
      <code>{series?.certificate?.signature}</code>
    </section>
  );
}
