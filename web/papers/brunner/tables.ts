/** Tables 5.1 to 5.9, from this run's samples and as published. */
import type { Placement } from '../../../workers/engines/scheme.ts';
import { EXTRAS, SET_UPS, type SetUp, SIZES, thesisScenario } from '../../../workers/experiments/papers/brunner.ts';
import { type Cell, plain } from '../../figures/model.ts';
import type { Exhibit } from '../paper.ts';
import { type Curve, plotOf, probesOf } from './curves.ts';
import { CREDIT, PUBLISHED } from './published.ts';
import type { Readings } from './readings.ts';

export const SET_UP_NAMES: Record<SetUp, string> = {
  tree: 'tree (multisig)',
  'star-multisig': 'star (multisig)',
  'star-threshold': 'star (threshold)',
};

function leader(sig: Placement): Curve[] {
  return SET_UPS.map((setUp) => ({ label: SET_UP_NAMES[setUp], at: (n) => [thesisScenario(setUp, n, { sig })] }));
}

function operations(sig: Placement): Curve[] {
  const rows = [
    ['pairings', '2k pairings'],
    ['hash', 'k hashes'],
    ['combine', 'Lagrange step'],
  ] as const;
  return rows.map(([hue, label]) => ({ label, hue, at: (n) => [thesisScenario('star-threshold', n, { sig }), hue] }));
}

function verification(sig: Placement): Curve[] {
  return [
    { label: 'multisignature', at: (n) => [thesisScenario('star-multisig', n, { sig }), 'certificate'] },
    { label: 'threshold', at: (n) => [thesisScenario('star-threshold', n, { sig }), 'certificate'] },
  ];
}

function unreduced(sig: Placement): Curve[] {
  return leader(sig).with(2, { label: SET_UP_NAMES['star-threshold'], at: (n) => [EXTRAS.unreduced(n, sig)] });
}

const multiplication = (sig: Placement): Curve => ({
  label: `in ${sig.toUpperCase()}`,
  at: (n) => [EXTRAS.unreduced(n, sig), 'combine'],
});

interface Specification {
  number: keyof typeof PUBLISHED;
  title: string;
  note: string;
  curves: Curve[];
  /** Table 5.4 also gives its change from Table 5.1. */
  baseline?: Curve[];
}

const NOTES = {
  leader: 'From the votes as bytes to the certificate as bytes, with k = 5, 10, 21 and 42. Decoding is included.',
  operations: 'Inside the star (threshold) phase. The Lagrange step includes computing the coefficients.',
  verification: 'A certificate of k signers, from its bytes.',
  unreduced: 'Multisignatures have no coefficients, so their rows repeat the measurements above.',
  multiplication: 'Coefficients of up to 10,300 bits, really computed, in one multi-scalar multiplication.',
};

const TABLES: Specification[] = [
  { number: '5.1', title: 'The leader’s phase, signatures in G2', note: NOTES.leader, curves: leader('g2') },
  { number: '5.2', title: 'Operations, signatures in G2', note: NOTES.operations, curves: operations('g2') },
  { number: '5.3', title: 'Verifying a certificate in G2', note: NOTES.verification, curves: verification('g2') },
  {
    number: '5.4',
    title: 'The leader’s phase, signatures in G1',
    note: NOTES.leader,
    curves: leader('g1'),
    baseline: leader('g2'),
  },
  { number: '5.5', title: 'Operations, signatures in G1', note: NOTES.operations, curves: operations('g1') },
  { number: '5.6', title: 'Verifying a certificate in G1', note: NOTES.verification, curves: verification('g1') },
  { number: '5.7', title: 'Unreduced coefficients, signatures in G2', note: NOTES.unreduced, curves: unreduced('g2') },
  { number: '5.8', title: 'Unreduced coefficients, signatures in G1', note: NOTES.unreduced, curves: unreduced('g1') },
  {
    number: '5.9',
    title: 'Multiplying by unreduced coefficients',
    note: NOTES.multiplication,
    curves: [multiplication('g2'), multiplication('g1')],
  },
];

export function tables(readings: Readings): Exhibit[] {
  return TABLES.map(({ number, title, note, curves: own, baseline }) => {
    const curves = own.map((curve, row) => ({ ...curve, published: PUBLISHED[number][row] }));
    const caption = readings.caption(probesOf(curves));
    return {
      title: `Table ${number}: ${title}`,
      note,
      plot: plotOf(readings, curves),
      table: {
        columns: ['Row', 'Figure', ...SIZES.map((n) => `n = ${n} (ms)`)],
        rows: curves.flatMap((curve, row) => rowsOf(readings, curve, baseline?.[row])),
      },
      caption: caption && `${caption} ${CREDIT}`,
    };
  });
}

function rowsOf(readings: Readings, { label, at, published = [] }: Curve, baseline: Curve | undefined): Cell[][] {
  const summaries = SIZES.map((n) => readings.at(at(n)));
  const changes = SIZES.map((n, i) => {
    const [now, before] = [summaries[i], baseline && readings.at(baseline.at(n))];
    return now && before && Math.round(1000 * (now.mean / before.mean - 1)) / 10;
  });
  return [
    [label, 'here, median', ...summaries],
    [label, 'here, mean', ...summaries.map((summary) => summary && plain(summary.mean))],
    ...(baseline ? [[label, 'here, % from G2', ...changes]] : []),
    [label, 'Brunner’s laptop, mean', ...published],
  ];
}
