import { useMemo } from 'react';
import { type Scenario, treeOf } from '../../workers/experiments/leader/scenario.ts';
import type { Series } from '../../workers/experiments/result.ts';
import { layOut } from './layout.ts';

interface Props {
  scenario: Scenario;
  /** Its last phase lights the replicas up. */
  series: Series | undefined;
  /** While workers start: how many there are. */
  online?: number;
}

export function Topology({ scenario: { topology, n, fanout }, series, online = 0 }: Props) {
  const [tree, { places, radius }] = useMemo(() => {
    const shape = treeOf({ n, fanout });
    return [shape, layOut(shape)] as const;
  }, [n, fanout]);
  const [counted, blamed] = [new Set(series?.signers), new Set(series?.blamed)];
  const stateOf = (id: number) =>
    blamed.has(id) ? 'bad' : counted.has(id) ? 'counted' : series || id < online ? 'online' : 'off';
  const followers = Array.from({ length: n - 1 }, (_, i) => i + 1);
  const edges = (lit: boolean) =>
    followers
      .filter((id) => counted.has(id) === lit)
      .map((id) => `M${places[id]!.join()}L${places[tree.parent(id)!]!.join()}`)
      .join('');
  const [x, y] = places[0]!;
  const tally = series ? `; ${counted.size} votes counted, ${blamed.size} bad` : '';

  return (
    <section className="card topology" aria-label="Topology">
      <h2>
        {topology === 'star' ? 'Star' : 'Tree'} of {n}
      </h2>
      <svg
        viewBox="-100 -100 200 200"
        role="img"
        aria-label={`A ${topology} of ${n} replicas, led by replica 0${tally}`}
      >
        <g strokeWidth={Math.min(0.8, radius / 7)}>
          <path className="edge" d={edges(false)} />
          <path className="edge counted" d={edges(true)} />
        </g>
        {followers.map((id) => (
          <Replica key={id} place={places[id]!} radius={radius} state={stateOf(id)} />
        ))}
        <circle className="leader" cx={x} cy={y} r="12" />
        <path className="crown" transform={`translate(${x} ${y})`} d="M-6 4.5l-1-8 4 3 3-5.5 3 5.5 4-3-1 8z" />
      </svg>
      <ul className="legend">
        {LEGEND.map(([state, words]) => (
          <li key={state}>
            <svg viewBox="-7 -7 14 14" aria-hidden="true">
              <Replica place={[0, 0]} radius={5} state={state} />
            </svg>
            {words}
          </li>
        ))}
      </ul>
    </section>
  );
}

const LEGEND = [
  ['leader', 'Leader'],
  ['counted', 'Counted'],
  ['online', 'Spare'],
  ['bad', 'Bad'],
] as const;

/** A bad vote differs in shape as well as in colour. */
function Replica({
  place: [x, y],
  radius,
  state,
}: {
  place: readonly [number, number];
  radius: number;
  state: string;
}) {
  const reach = 1.25 * radius;
  if (state === 'bad')
    return <path className="bad" d={`M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`} />;
  return <circle className={state} cx={x} cy={y} r={radius} strokeWidth={radius / 5} />;
}
