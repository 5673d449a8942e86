import type { Claim, Verdict } from './paper.ts';

const MARKS: Record<Verdict, [className: string, sign: string]> = {
  holds: ['holds', '✓'],
  'does not hold': ['fails', '✕'],
  'too close to call': ['close', '≈'],
};

export function Claims({ claims }: { claims: Claim[] }) {
  return (
    <section className="card claims" aria-label="Claims">
      <h2>Do its claims hold on this device?</h2>
      <ol>
        {claims.map(({ statement, test, rulings, remark }) => (
          <li key={statement}>
            <div>
              <h3>{statement}</h3>
              <p className="help">{test}</p>
            </div>
            <div className="rulings">
              {rulings.map(({ engine, verdict, evidence }) => (
                <p key={engine}>
                  <span className={`verdict ${verdict ? MARKS[verdict][0] : ''}`}>
                    <span aria-hidden="true">{verdict && MARKS[verdict][1]}</span> {verdict ?? 'not measured'}
                  </span>
                  <span>
                    <b>{engine}:</b> {evidence}
                  </span>
                </p>
              ))}
              {remark && <strong>{remark}</strong>}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
