import { expect, test } from 'vitest';
import { LEADER_PARAMETERS, leaderSettings, parseLeaderConfig, scenariosOf } from '../leader/config.ts';
import { planRound } from '../leader/scenario.ts';
import { readQuery, writeQuery } from '../parameters.ts';

const parse = (query) => parseLeaderConfig(readQuery(query, Object.keys(LEADER_PARAMETERS)));
const link = (query) => writeQuery(leaderSettings(parse(query).config));

test('a link spells out every default', () => {
  expect(link('')).toBe(
    '?view=leader&topology=star&fanout=2&n=31&k=21&cert=threshold&sig=g2&verify=each&signers=random&invalid=0&engines=blst,noble&phases=20&seed=1&workers=auto',
  );
});

test.each(['', 'n=7,15&topology=star,tree&fanout=2,5', 'n=10&k=auto,3&engines=noble&seed=9007199254740991'])(
  'the link to "%s" gives the same scenarios',
  (query) => {
    expect(scenariosOf(parse(link(query)).config)).toEqual(scenariosOf(parse(query).config));
  },
);

test.each([
  'N=7,15&Sig=G1',
  'n=7%2C+15,&sig=+g1+',
  'n=7;15&sig=g1&utm_source=mail',
  'n=7&n=15&sig=g1',
  'n=７，１５&sig=g1',
])('"%s" reads as if it were clean', (query) => {
  expect(link(query)).toBe(link('n=7,15&sig=g1'));
});

test.each([
  ['n=3', 'n must be a whole number from 4 to 1024'],
  ['n=1025', 'n must be'],
  ['n=7.5', 'it is “7.5”'],
  ['n=0x10', 'n must be'],
  ['n=', 'it is empty'],
  ['invalid=1,000&n=1024', 'invalid must be'],
  ['n=7,63&k=8', 'k must be from 1 to n; it is 8, and n is 7.'],
  ['k=0', 'k must be auto or a whole number from 1'],
  ['n=4&invalid=4', 'invalid must be from 0 to n − 1'],
  ['fanout=1', 'fanout must be'],
  ['topology=ring', 'topology must be star or tree'],
  ['topology=constructor', 'topology must be'],
  ['engines=blst,herumi', 'engines must be blst, noble'],
  ['phases=5&phases=6', 'phases must be a whole number from 1 to 1000'],
  ['signers=random,first', 'signers must be random or first'],
  [
    'n=7,8,9,10,11,12&invalid=0,1,2,3&verify=each,batch,optimistic&sig=g1,g2',
    '144 combinations; a run takes at most 128',
  ],
])('"%s" is refused', (query, words) => {
  const { config, problems } = parse(query);
  expect(config).toBeUndefined();
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test('lists multiply out, k follows n, and a star has no fanout', () => {
  const scenarios = scenariosOf(parse('n=7,63&topology=star,tree&fanout=2,4').config);
  expect(scenarios.map(({ n, k, fanout }) => `${k}/${n} ${fanout ?? 'star'}`)).toEqual([
    '5/7 star',
    '5/7 2',
    '5/7 4',
    '42/63 star',
    '42/63 2',
    '42/63 4',
  ]);
});

test('each round has a message and a line of its own, which the seed fixes', () => {
  const [scenario] = scenariosOf(parse('invalid=3').config);
  const plan = planRound(scenario, 1, '0');
  expect(planRound(scenario, 1, '0')).toEqual(plan);
  for (const other of [planRound(scenario, 1, '1'), planRound(scenario, 2, '0')]) {
    expect(other.message).not.toEqual(plan.message);
    expect(other.line).not.toEqual(plan.line);
  }
  expect([new Set(plan.line).size, plan.line.slice(0, 3)]).toEqual([31, [...plan.faulty]]);
});

test('bad votes are first in line in a star, and leaves first in a tree', () => {
  const [star, tree] = scenariosOf(parse('n=7&invalid=2&signers=first&topology=star,tree').config);
  expect(planRound(star, 1, '0').line).toEqual([1, 2, 0, 3, 4, 5, 6]);
  expect([...planRound(tree, 1, '0').faulty]).toEqual([5, 6]);
});
