/** The followers' part of a phase: they sign, and their votes travel as bytes until the leader holds them. */
import { range } from 'd3-array';
import type { Bytes } from '../../engines/scheme.ts';
import type { Crew } from '../../pool/crew.ts';
import type { Outcome, Step } from '../../quorum/collect.ts';
import { encodeAggregate, encodeVote } from '../../quorum/wire.ts';
import { type Committee, seatName } from './committee.ts';
import { aggregates, type Plan, type Scenario, treeOf } from './scenario.ts';

export interface Round extends Plan {
  /** What the leader has to do now. */
  leader: Step;
  /** What each inner node did, by id, if they aggregate. */
  inner: Map<number, { step: Step; outcome: Outcome }>;
}

export async function playRound(crew: Crew, committee: Committee, scenario: Scenario, plan: Plan): Promise<Round> {
  const votes = await vote(crew, committee, plan);
  if (aggregates(scenario)) return { ...plan, ...(await aggregate(crew, committee, scenario, plan, votes)) };

  // Inner nodes pass shares on untouched, so each reaches the leader from the child that its signer lies under.
  const tree = treeOf(scenario);
  const via = new Map(tree.children(0).flatMap((child) => tree.subtree(child).map((id) => [id, child])));
  const inbox = plan.line.map((id) => ({ from: via.get(id) ?? id, bytes: encodeVote(id, votes.get(id)!) }));
  const leader: Step = {
    replica: 0,
    fanout: tree.fanout,
    reads: 'votes',
    verify: scenario.verify,
    message: plan.message,
    inbox,
  };
  return { ...plan, leader, inner: new Map() };
}

async function vote(crew: Crew, { name, roster }: Committee, { message, faulty }: Plan): Promise<Map<number, Bytes>> {
  const honest = range(roster.n).filter((id) => !faulty.has(id));
  const otherMessage = message.map((byte) => ~byte);
  const [good, bad] = await Promise.all([
    crew.gather(honest, (host, ids) => host.sign(name, ids, message)),
    crew.gather([...faulty], (host, ids) => host.sign(name, ids, otherMessage)),
  ]);
  return new Map([...good, ...bad]);
}

/** Level by level from the leaves up, each inner node in its own worker. */
async function aggregate(
  crew: Crew,
  committee: Committee,
  scenario: Scenario,
  { message }: Plan,
  votes: ReadonlyMap<number, Bytes>,
): Promise<Pick<Round, 'leader' | 'inner'>> {
  const tree = treeOf(scenario);
  const inner: Round['inner'] = new Map();
  const sentBy = (id: number) =>
    inner.get(id)?.outcome.bytes ?? encodeAggregate({ signers: [id], signature: votes.get(id)! }, scenario.n);
  const stepOf = (replica: number): Step => ({
    replica,
    fanout: tree.fanout,
    reads: 'aggregates',
    verify: scenario.verify,
    message,
    inbox: tree.children(replica).map((from) => ({ from, bytes: sentBy(from) })),
    own: replica === 0 && scenario.leaderVotes === false ? undefined : votes.get(replica),
  });

  for (const level of tree.levels().slice(1).toReversed()) {
    const parents = level.filter((id) => tree.children(id).length > 0);
    const outcomes = await crew.gather(parents, (host, ids) =>
      host.collect(seatName(committee, scenario), ids.map(stepOf)),
    );
    for (const [id, outcome] of outcomes) inner.set(id, { step: stepOf(id), outcome });
  }
  return { leader: stepOf(0), inner };
}
