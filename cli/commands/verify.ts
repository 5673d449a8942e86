import { parseJson, readText } from '../../workers/results/json.ts';
import { Unreadable } from '../../workers/results/limits.ts';
import { readReports } from '../../workers/results/read.ts';
import { checkCertificate, checkReport, type Claim, type Report } from '../../workers/results/schema.ts';
import { plural } from '../../web/figures/format.ts';
import { faultOf } from '../certificate.ts';
import { Failure } from '../failure.ts';
import { readSource } from '../input.ts';
import { say } from '../terminal.ts';

const SCHEME = 'bls12-381';

export async function verify(source: string): Promise<void> {
  const claims = await readSource(source, claimsIn);
  let invalid = 0;
  for (const [name, claim] of claims) {
    const fault = faultOf(claim);
    if (fault) invalid++;
    say(`${name}: ${fault ? `invalid: ${fault}` : validity(claim)}.`);
  }
  if (invalid > 0) throw new Failure(`${invalid} of ${plural(claims.length, 'certificate')} failed.`);
}

function validity({ publicKeys: { length }, proofs }: Claim): string {
  if (proofs) return `valid, with ${plural(length, 'key')} and as many proofs of possession`;
  if (length === 1) return 'valid, with 1 key';
  return `valid only if possession of its ${length} keys was proven elsewhere, as it has no proofs`;
}

async function claimsIn(file: Blob): Promise<[name: string, Claim][]> {
  const text = await readText(file);
  const value = /^\s*\{/.test(text) ? parseJson(text) : undefined;
  if (value && typeof value === 'object' && !('format' in value)) {
    return [['Certificate', claimOf('certificate' in value ? value.certificate : value, [])]];
  }

  const reports = await readReports(file);
  const claims = reports.flatMap((report, run) => {
    const result = reports.length > 1 ? [`result ${run + 1}`] : [];
    const launches =
      'launches' in report && Array.isArray(report.launches)
        ? report.launches.map((launch) => checkReport(launch))
        : [];
    return [
      ...certificatesOf(report, result),
      ...launches.flatMap((launch, i) => certificatesOf(launch, [...result, `launch ${i + 1}`])),
    ];
  });
  if (claims.length === 0)
    throw new Unreadable('holds no certificate. A summary has none, nor has a run without a quorum');
  return claims;
}

function certificatesOf({ series }: Report, place: string[]): [string, Claim][] {
  return series.flatMap(({ engine, certificate }, i): [string, Claim][] => {
    const name = [...place, `series ${i + 1} (${engine})`].join(', ').replace(/^./, (first) => first.toUpperCase());
    return certificate ? [[name, claimOf(certificate, ['series', i, 'certificate'])]] : [];
  });
}

function claimOf(value: unknown, path: PropertyKey[]): Claim {
  const claim = checkCertificate(value, path);
  if ((claim.scheme ?? SCHEME).toLowerCase() === SCHEME) return claim;
  throw new Unreadable(`holds a certificate of the scheme “${claim.scheme}”, and only ${SCHEME} can be checked`);
}
