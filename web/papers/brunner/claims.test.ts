import { cross } from 'd3-array';
import { expect, test } from 'vitest';
import { EXTRAS, SET_UPS, SIZES, thesisScenario } from '../../../workers/experiments/papers/brunner.ts';
import { claims } from './claims.ts';
import { Readings } from './readings.ts';

/** A made-up engine, whose times follow `model` to within `reach`. */
function readings(engine, model, reach = 0.01) {
  const around = (median) => ({ median, mean: median, ci95: [median * (1 - reach), median * (1 + reach)] });
  const scenarios = cross(SIZES, ['g1', 'g2']).flatMap(([n, sig]) => [
    ...SET_UPS.map((setUp) => thesisScenario(setUp, n, { sig })),
    EXTRAS.unreduced(n, sig),
  ]);
  const series = scenarios.map((config) => {
    const { leader, combine, certificate } = model(config);
    return {
      engine,
      config,
      leaderMs: around(leader),
      measures: { combine: around(combine), certificate: around(certificate) },
    };
  });
  return new Readings({ series }, engine);
}

const asPublished = ({ topology, k, cert, variant }) => ({
  leader: (topology === 'tree' ? 2 : k) * (variant ? 10 : 1),
  combine: cert === 'threshold' ? 3 : 1,
  certificate: cert === 'threshold' ? 1 : 3,
});
const contrary = ({ sig, topology }) => ({
  leader: (sig === 'g1' ? 1 : 2) * (topology === 'tree' ? 2 : 1),
  combine: 1,
  certificate: 1,
});
const verdicts = (one) => claims(one, [one]).map(({ rulings }) => rulings[0].verdict);

test('each claim can hold, fail, or be too close to call', () => {
  expect(verdicts(readings('blst', asPublished))).toEqual(Array(5).fill('holds'));
  expect(verdicts(readings('blst', asPublished, 0.9))).toEqual(Array(5).fill('too close to call'));
  const backwards = (config) => ({ ...contrary(config), certificate: config.cert === 'threshold' ? 2 : 1 });
  expect(verdicts(readings('blst', backwards))).toEqual(Array(5).fill('does not hold'));
  expect(verdicts(new Readings(undefined, 'blst'))).toEqual(Array(5).fill(undefined));
});

test('engines that disagree on placement are named', () => {
  const all = [readings('blst', asPublished), readings('noble', contrary), readings('blst-stock', contrary)];
  expect(claims(all[0], all)[3].remark).toBe(
    'The engines disagree: “holds” for blst; “does not hold” for noble and blst-stock.',
  );
});
