import { useState } from 'react';
import { parseLeaderConfig, scenariosOf } from '../../workers/experiments/leader/config.ts';
import { leaderExperiment } from '../../workers/experiments/leader/index.ts';
import type { Route } from '../app/route.ts';
import { RunBar } from '../components/RunBar.tsx';
import { plural } from '../figures/format.ts';
import { useExperiment } from '../run/useExperiment.ts';
import { Controls } from './Controls.tsx';
import { inShort } from './labels.ts';
import { Results } from './Results.tsx';

export function LeaderView({ route }: { route: Route }) {
  const session = useExperiment(leaderExperiment, route);
  const { config, ran, run } = session;
  // The pictures hold still while the form is half typed.
  const [lastValid, setLastValid] = useState(() => config ?? parseLeaderConfig({}).config!);
  if (config && config !== lastValid) setLastValid(config);

  const planned = scenariosOf(lastValid);
  const hasMovedOn = ran && run?.status !== 'running' && JSON.stringify(scenariosOf(ran)) !== JSON.stringify(planned);
  const summary = planned.length > 1 ? plural(planned.length, 'scenario') : inShort(planned[0]!);
  return (
    <div className="view">
      <h1>What do BLS signatures cost a consensus leader, on this device?</h1>
      <RunBar
        session={session}
        summary={config ? `${summary} · ${plural(config.phases, 'phase')}` : 'Correct the set-up to run'}
      />
      <div className="workbench">
        <Controls session={session} />
        <Results config={ran ?? lastValid} run={run} preview={hasMovedOn ? planned[0] : undefined} />
      </div>
    </div>
  );
}
