/** The thesis's five claims, each judged on this run's samples. */
import { groups } from 'd3-array';
import {
  EXTRAS,
  LARGEST,
  SET_UPS,
  type SetUp,
  SIZES,
  thesisScenario,
} from '../../../workers/experiments/papers/brunner.ts';
import type { MeasureName } from '../../../workers/experiments/result.ts';
import { type Interval, scaled } from '../../../workers/measure/statistics.ts';
import { quorumSize } from '../../../workers/quorum/size.ts';
import { formatNumber, formatTimes } from '../../figures/format.ts';
import { type Claim, judge } from '../paper.ts';
import type { Probe, Readings } from './readings.ts';
import { SET_UP_NAMES } from './tables.ts';

type Ruling = Omit<Claim['rulings'][number], 'engine'>;

const ABOVE_ONE: Interval = [1, Infinity];

const probe = (setUp: SetUp, n = LARGEST, measure?: MeasureName): Probe => [thesisScenario(setUp, n), measure];

function linearInK(readings: Readings): Ruling | undefined {
  const smaller = SIZES.slice(0, -1);
  const growths = readings.ratios(smaller.map((n) => [probe('star-threshold'), probe('star-threshold', n)]));
  const expected = smaller.map((n) => quorumSize(LARGEST) / quorumSize(n));
  return (
    growths && {
      verdict: judge(growths.map((growth, i) => [scaled(growth, 1 / expected[i]!), [0.8, 1.2]])),
      evidence: `From n = 7 to 63, k grows ${formatNumber(expected[0]!)}× and the time ${formatTimes(growths[0]!)}.`,
    }
  );
}

function treeRelieves(readings: Readings): Ruling | undefined {
  const reliefs = readings.ratios(SIZES.map((n) => [probe('star-multisig', n), probe('tree', n)]));
  return (
    reliefs && {
      verdict: judge(reliefs.map((relief) => [relief, ABOVE_ONE])),
      evidence: `A star’s leader needs ${formatTimes(reliefs[0]!)} the time at n = 7, and ${formatTimes(reliefs.at(-1)!)} at n = 63.`,
    }
  );
}

function thresholdTradeOff(readings: Readings): Ruling | undefined {
  const ratios = readings.ratios([
    [probe('star-threshold', LARGEST, 'combine'), probe('star-multisig', LARGEST, 'combine')],
    [probe('star-threshold'), probe('star-multisig')],
    [probe('star-threshold', LARGEST, 'certificate'), probe('star-multisig', LARGEST, 'certificate')],
  ]);
  if (!ratios) return undefined;
  const [combining, phase, verifying] = ratios;
  return {
    verdict: judge([
      [combining, ABOVE_ONE],
      [verifying, [0, 1]],
    ]),
    evidence: `Combining takes ${formatTimes(combining)} a multisignature’s time, the whole phase ${formatTimes(phase)}, and verifying ${formatTimes(verifying)}.`,
  };
}

function placementMattersLittle(readings: Readings): Ruling | undefined {
  const ratios = readings.ratios(
    SET_UPS.map((setUp) => [[thesisScenario(setUp, LARGEST, { sig: 'g1' })], probe(setUp)]),
  );
  return (
    ratios && {
      verdict: judge(ratios.map((ratio) => [ratio, [0.9, 1.1]])),
      evidence: `G1 over G2: ${ratios.map((ratio, i) => `${SET_UP_NAMES[SET_UPS[i]!]} ${formatTimes(ratio)}`).join(', ')}.`,
    }
  );
}

function unreducedBlowsUp(readings: Readings): Ruling | undefined {
  const ratios = readings.ratios(
    (['g2', 'g1'] as const).map((sig) => [
      [EXTRAS.unreduced(LARGEST, sig)],
      [thesisScenario('star-threshold', LARGEST, { sig })],
    ]),
  );
  return (
    ratios && {
      verdict: judge(ratios.map((ratio) => [ratio, [2, Infinity]])),
      evidence: `The phase takes ${formatTimes(ratios[0]!)} as long in G2, and ${formatTimes(ratios[1]!)} in G1.`,
    }
  );
}

/** `shown` is the engine in view. Kernels can favour one group, so the claim about placement is judged for all. */
export function claims(shown: Readings, all: readonly Readings[]): Claim[] {
  const rule = (test: (readings: Readings) => Ruling | undefined, judged: readonly Readings[] = [shown]) =>
    judged.map((readings) => ({ engine: readings.engine, ...test(readings) }));
  const placement = rule(placementMattersLittle, all);
  return [
    {
      statement: 'A star leader’s work is linear in k.',
      test: 'From each n to 63, the star (threshold) time grows as k does, within 20%.',
      rulings: rule(linearInK),
    },
    {
      statement: 'A tree relieves the leader.',
      test: 'At every n, a star’s leader is slower than a tree’s.',
      rulings: rule(treeRelieves),
    },
    {
      statement: 'Threshold certificates cost more to make and less to verify.',
      test: 'At n = 63, combining is slower than for a multisignature, and verifying is faster.',
      rulings: rule(thresholdTradeOff),
    },
    {
      statement: 'G1 against G2 matters little.',
      test: 'At n = 63, each ratio’s whole interval lies within ±10%. Kernels can favour one group, so each engine is judged.',
      rulings: placement,
      remark: disagreement(placement),
    },
    {
      statement: 'Unreduced coefficients blow up the cost.',
      test: 'At n = 63, the phase takes more than twice as long in both groups.',
      rulings: rule(unreducedBlowsUp),
    },
  ];
}

function disagreement(rulings: Claim['rulings']): string | undefined {
  const judged = rulings.filter(({ verdict }) => verdict);
  if (judged.length < 2) return undefined;
  const camps = groups(judged, ({ verdict }) => verdict!);
  if (camps.length === 1) return 'The engines agree.';
  const sides = camps.map(
    ([verdict, members]) => `“${verdict}” for ${new Intl.ListFormat('en').format(members.map(({ engine }) => engine))}`,
  );
  return `The engines disagree: ${sides.join('; ')}.`;
}
