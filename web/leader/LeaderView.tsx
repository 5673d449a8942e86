import { scenariosOf } from '../../workers/experiments/leader/config.ts';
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
  const { config, shown, run } = session;
  const planned = scenariosOf(session.planned);
  const hasMovedOn = run?.status !== 'running' && JSON.stringify(scenariosOf(shown)) !== JSON.stringify(planned);
  const summary = planned.length > 1 ? plural(planned.length, 'scenario') : inShort(planned[0]!);
  return (
    <div className="view">
      <h1>What do BLS signatures cost a consensus leader, on this device?</h1>
      <RunBar session={session} summary={config && `${summary} · ${plural(config.phases, 'phase')}`} />
      <div className="workbench">
        <Controls session={session} />
        <Results config={shown} run={run} preview={hasMovedOn ? planned[0] : undefined} />
      </div>
    </div>
  );
}
