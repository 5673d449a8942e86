import { useState } from 'react';
import { LEADER_PARAMETERS, type LeaderConfig } from '../../workers/experiments/leader/config.ts';
import { type Draft, splitList } from '../../workers/experiments/parameters.ts';
import { quorumSize } from '../../workers/quorum/size.ts';
import { Field } from '../components/Field.tsx';
import type { Session } from '../run/useExperiment.ts';

type Name = keyof typeof LEADER_PARAMETERS;

const LISTS: Name[] = ['topology', 'fanout', 'n', 'k', 'cert', 'sig', 'verify', 'invalid'];
const CHOICE_LISTS = LISTS.filter((name) => LEADER_PARAMETERS[name].choices);
const ADVANCED: Name[] = ['engines', 'signers', 'invalid', 'phases', 'seed', 'workers'];

const SWEEPS: [string, Draft][] = [
  ['Star against tree', { topology: 'star,tree', n: '7,15,31,63', cert: 'multisig' }],
  ['Three strategies', { n: '7,15,31,63', verify: 'each,batch,optimistic' }],
  ['Bad votes', { verify: 'each,batch,optimistic', invalid: '0,1,2,5,10', engines: 'blst' }],
];

export function Controls({ session }: { session: Session<LeaderConfig> }) {
  const { draft, config, problems, edit, launch } = session;
  const valuesOf = (name: Name) => splitList(draft[name] ?? LEADER_PARAMETERS[name].fallback);
  const [sweepChosen, setSweepChosen] = useState(() => LISTS.some((name) => valuesOf(name).length > 1));
  const sweep = sweepChosen || CHOICE_LISTS.some((name) => valuesOf(name).length > 1);
  const [startsOpen] = useState(() => ADVANCED.some((name) => problems.some(({ parameter }) => parameter === name)));

  function setSweep(on: boolean) {
    setSweepChosen(on);
    if (!on) edit(Object.fromEntries(LISTS.map((name) => [name, valuesOf(name)[0] ?? ''])));
  }
  function choose(preset: Draft) {
    edit({
      ...Object.fromEntries([...LISTS, 'engines' as const].map((name) => [name, LEADER_PARAMETERS[name].fallback])),
      phases: '10',
      ...preset,
    });
  }
  const field = (name: Name, placeholder?: string) => (
    <Field
      key={name}
      name={name}
      parameter={LEADER_PARAMETERS[name]}
      session={session}
      several={sweep || name === 'engines'}
      placeholder={placeholder}
    />
  );

  return (
    <form
      className="card controls"
      aria-label="Set-up"
      onSubmit={(event) => {
        event.preventDefault();
        launch();
      }}
    >
      <header>
        <h2>Set-up</h2>
        <label className="switch">
          <input type="checkbox" checked={sweep} onChange={({ target }) => setSweep(target.checked)} />
          Sweep
        </label>
      </header>
      {sweep && (
        <div className="presets">
          <p className="help">Tick several values, or type lists such as 7, 15, 31. Or start from:</p>
          {SWEEPS.map(([name, preset]) => (
            <button key={name} type="button" onClick={() => choose(preset)}>
              {name}
            </button>
          ))}
        </div>
      )}
      {field('topology')}
      {(valuesOf('topology').includes('tree') || problems.some(({ parameter }) => parameter === 'fanout')) &&
        field('fanout')}
      <div className="pair">
        {field('n')}
        {field('k', config?.n.length === 1 ? `auto: ${quorumSize(config.n[0]!)}` : 'auto')}
      </div>
      {field('cert')}
      {field('sig')}
      {field('verify')}
      <details open={startsOpen}>
        <summary>Advanced</summary>
        {ADVANCED.map((name) => field(name))}
      </details>
      <button type="submit" hidden aria-label="Start" />
    </form>
  );
}
