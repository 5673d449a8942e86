/** The answer in words. */
import { aggregates, type Scenario } from '../../workers/experiments/leader/scenario.ts';
import type { Series } from '../../workers/experiments/result.ts';
import { type Estimate, locate, ratio } from '../../workers/measure/statistics.ts';
import { quorumSize } from '../../workers/quorum/size.ts';
import { formatEstimate, MS, plural } from '../figures/format.ts';

/** How `subject` compares with `other`. An interval that covers 1 is no difference. */
export function comparison(subject: string, own: Estimate, other: string, theirs: Estimate): string {
  const faster = own.median <= theirs.median;
  const times = faster ? ratio(theirs, own) : ratio(own, theirs);
  const needs = `needs ${formatEstimate(theirs, MS)}`;
  if (!times.ci95) return `${other} ${needs}; one sample is too few to compare.`;
  if (locate(times, [1, 1]) === 'unclear')
    return `No measurable difference between ${subject} and ${other}, which ${needs}.`;
  return `${subject} is ${formatEstimate(times, `× ${faster ? 'faster' : 'slower'}`)} than ${other}, which ${needs}.`;
}

/** What there is to say about a scenario besides its times. */
export function remarks(scenario: Scenario, series: Series | undefined): string[] {
  const { n, k, topology } = scenario;
  const blamed = series?.blamed ?? [];
  const listed = `${blamed.slice(0, 8).join(', ')}${blamed.length > 8 ? ', …' : ''}`;
  return [
    k < quorumSize(n) &&
      `k = ${k} is unsafe for consensus: two quorums need not share an honest replica below k = ${quorumSize(n)}.`,
    topology === 'tree' &&
      !aggregates(scenario) &&
      'This tree does not relieve the leader: inner nodes relay threshold shares, and it checks them all as in a star.',
    blamed.length > 0 && `Found ${plural(blamed.length, 'bad signer')} in the last phase: ${listed}.`,
  ].filter((remark) => typeof remark === 'string');
}
