/** Three things that the thesis missed, each measured. */
import { BAD_VOTES, EXTRAS, LARGEST, thesisScenario } from '../../../workers/experiments/papers/brunner.ts';
import { STRATEGIES } from '../../../workers/quorum/strategies.ts';
import { formatNumber, formatTimes } from '../../figures/format.ts';
import type { Exhibit } from '../paper.ts';
import { type Curve, plotOf, probesOf } from './curves.ts';
import { CREDIT, PUBLISHED } from './published.ts';
import type { Readings } from './readings.ts';

export function findings(readings: Readings): Exhibit[] {
  return [pairingEveryKey(readings), flatteringSigners(readings), badVotes(readings)];
}

function pairingEveryKey(readings: Readings): Exhibit {
  const [tree, multisig] = [PUBLISHED['5.1'][0], PUBLISHED['5.3'][0]];
  const curves: Curve[] = [
    { label: 'tree leader, keys added', at: (n) => [thesisScenario('tree', n)] },
    {
      label: 'tree leader, keys paired',
      at: (n) => [EXTRAS.treePairingEveryKey(n)],
      published: tree,
      publishedAs: 'tree leader',
    },
    { label: 'verifying, keys added', at: (n) => [thesisScenario('star-multisig', n), 'certificate'] },
    {
      label: 'verifying, keys paired',
      at: (n) => [EXTRAS.starPairingEveryKey(n), 'certificate'],
      published: multisig,
      publishedAs: 'verifying',
    },
  ];
  const growths = readings.ratios(curves.map(({ at }) => [at(LARGEST), at(7)]))?.map(formatTimes);
  const published = (row: typeof tree | typeof multisig) => `${formatNumber(row[3] / row[0])}×`;
  const caption = readings.caption(probesOf(curves));
  return {
    title: 'Tree and multisignature times grow only if every key is paired',
    note: 'Algorithm 6 adds the signers’ keys and pairs the sum. The published slopes fit a pairing for each key; that is an inference, as the thesis’s code is not public.',
    finding:
      growths &&
      `From n = 7 to 63 a tree leader’s time grows ${growths[0]} with keys added and ${growths[1]} with keys paired; the thesis has ${published(tree)}. Verifying a multisignature grows ${growths[2]} and ${growths[3]}; the thesis has ${published(multisig)}.`,
    plot: plotOf(readings, curves),
    caption: caption && `${caption} ${CREDIT}`,
  };
}

function flatteringSigners(readings: Readings): Exhibit {
  const first: Curve = { label: 'signers 1 to k', at: (n) => [thesisScenario('star-threshold', n), 'combine'] };
  const random: Curve = { label: 'random signers', at: (n) => [EXTRAS.randomSigners(n), 'combine'] };
  const ratio = readings.ratios([[random.at(LARGEST), first.at(LARGEST)]])?.[0];
  return {
    title: 'Signers 1 to k flatter the Lagrange step',
    note: 'For signers 1 to k the coefficients are binomials of at most 39 bits. A real leader takes whichever votes come first.',
    finding: ratio && `At n = 63 the Lagrange step takes ${formatTimes(ratio)} as long for random signers.`,
    plot: plotOf(readings, [first, random]),
    caption: readings.caption(probesOf([first, random])),
  };
}

function badVotes(readings: Readings): Exhibit {
  const tree: Curve = { label: 'tree, each', at: (bad) => [EXTRAS.badVotes('tree', 'each', bad)] };
  const stars = STRATEGIES.map((verify): Curve => ({
    label: `star, ${verify}`,
    at: (bad) => [EXTRAS.badVotes('star-multisig', verify, bad)],
  }));
  const [clean, one] = [0, 1].map((bad) =>
    readings.ratios(stars.map(({ at }) => [at(bad), tree.at(bad)]))?.map(formatTimes),
  );
  const curves = [...stars, tree];
  return {
    title: 'Checking votes in bulk removes most of the star’s disadvantage, until one is bad',
    note: 'The leader’s phase with multisignatures at n = 63. Bad votes come first in line in the star, and from leaves in the tree.',
    finding:
      clean &&
      one &&
      `A star’s leader needs ${clean[0]} the time of a tree’s when it checks each vote, ${clean[1]} in a batch and ${clean[2]} optimistically. One bad vote makes the last two ${one[1]} and ${one[2]}.`,
    plot: plotOf(readings, curves, { title: 'Bad votes', ticks: BAD_VOTES }),
    caption: readings.caption(probesOf(curves, BAD_VOTES)),
  };
}
