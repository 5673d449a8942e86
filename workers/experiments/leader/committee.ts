/** Key set-up, which lies outside every timed step and is spread over the replicas' workers. */
import { range } from 'd3-array';
import type { Bytes, Roster } from '../../engines/scheme.ts';
import type { Crew } from '../../pool/crew.ts';
import type { Dealing } from '../../replica/dealing.ts';
import { aggregates, derive, type Scenario, treeOf } from './scenario.ts';

export interface Committee extends Dealing {
  name: string;
  roster: Roster;
  /** Of possession, for multisignatures. */
  proofs?: ReadonlyMap<number, Bytes>;
}

/** Scenarios with the same name can share a committee. */
export function committeeName({ cert, sig, k, n }: Scenario): string {
  return `${cert} ${sig} ${k} of ${n}`;
}

export async function formCommittee(crew: Crew, scenario: Scenario, seed: number): Promise<Committee> {
  const { cert, sig, n, k } = scenario;
  const [name, everyone] = [committeeName(scenario), range(n)];
  const dealing = await crew.leader(({ host }) =>
    host.deal(derive(seed, 'keys', cert), n, cert === 'threshold' ? k : undefined),
  );
  const { secretKeys, groupSecret } = dealing;
  const publicKeys = await crew.gather(everyone, (host, ids) =>
    host.enrol(
      name,
      sig,
      ids.map((id) => [id, secretKeys[id]!]),
    ),
  );
  const roster = { sig, n, k, publicKeys };

  if (groupSecret) {
    const groupKey = await crew.leader(({ host }) => host.publicKey(sig, groupSecret));
    return { ...dealing, name, roster: { ...roster, groupKey } };
  }
  const proofs = await crew.gather(everyone, (host, ids) => host.provePossession(name, ids));
  const candidate = (id: number) => ({ id, publicKey: publicKeys.get(id)!, proof: proofs.get(id)! });
  await crew.each(everyone, (host, ids) =>
    host.admit(
      sig,
      ids.map((id) => candidate((id + 1) % n)),
    ),
  );
  return { ...dealing, name, roster, proofs };
}

export function seatName({ name }: Committee, { fanout }: Scenario): string {
  return `${name}, fanout ${fanout}`;
}

/** Gives each worker the keys of the subtrees that its inner nodes answer for. */
export async function seatInnerNodes(crew: Crew, committee: Committee, scenario: Scenario): Promise<void> {
  if (!aggregates(scenario)) return;
  const { roster } = committee;
  const tree = treeOf(scenario);
  const innerNodes = range(1, scenario.n).filter((id) => tree.children(id).length > 0);
  await crew.each(innerNodes, (host, ids) => {
    const publicKeys = new Map(ids.flatMap((id) => tree.subtree(id)).map((id) => [id, roster.publicKeys.get(id)!]));
    return host.seat(seatName(committee, scenario), { ...roster, publicKeys });
  });
}
