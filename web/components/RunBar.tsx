import type { AnySeries } from '../../workers/experiments/result.ts';
import { useStore } from '../app/store.ts';
import { formatDuration } from '../figures/format.ts';
import { crash } from '../run/crash-guard.ts';
import { type AnyRun, runs, stop } from '../run/runner.ts';
import type { Session } from '../run/useExperiment.ts';

interface Props {
  session: Pick<Session<unknown, AnySeries>, 'config' | 'problems' | 'run' | 'launch'>;
  /** What Run would do, if the set-up is valid. */
  summary: string | undefined;
}

/** The Run button, the progress, and whatever stands in the way of a run. */
export function RunBar({ session: { config, problems, run, launch }, summary = 'Correct the set-up to run' }: Props) {
  const { latest } = useStore(runs);
  const crashed = useStore(crash);
  const running = latest?.status === 'running';
  const shown = running ? latest : run;
  // Four workers, which the standard run always takes, leave little to save.
  const fewer = crashed && crashed.workers > 4 ? Math.min(8, Math.floor(crashed.workers / 2)) : undefined;
  return (
    <>
      <div className="run-bar">
        <button
          type="button"
          className={running ? 'run stop' : 'run'}
          disabled={!running && !config}
          onClick={() => (running ? stop() : launch())}
        >
          {running ? 'Stop' : 'Run'}
        </button>
        <div className="run-state">
          <p>
            <output>{shown ? OUTCOMES[shown.status] : 'Ready'}</output>
            <span className="muted">{running ? activityOf(latest, run) : summary}</span>
          </p>
          <progress aria-label="Progress of the run" value={shown?.fraction ?? 0} />
        </div>
      </div>
      {problems.length > 0 && (
        <div className="notice error" role="alert">
          {problems.map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </div>
      )}
      {run?.status === 'failed' && (
        <div className="notice error" role="alert">
          <p>
            {run.message} {run.result?.series.length ? 'The samples taken so far are kept below.' : ''}
          </p>
        </div>
      )}
      {crashed && (
        <div className="notice" role="alert">
          <p>
            The last run ended this tab, most likely because its {crashed.workers} workers took too much memory. It was
            not started again.{' '}
            {fewer
              ? 'With fewer workers the followers share them, and the leader does the same work.'
              : 'Close other tabs and apps before you press Run.'}
          </p>
          {fewer && (
            <button type="button" onClick={() => launch({ workers: String(fewer) })}>
              Run with {fewer} workers
            </button>
          )}
        </div>
      )}
    </>
  );
}

const OUTCOMES = { running: 'Running', done: 'Done', stopped: 'Stopped', failed: 'Failed' };

function activityOf(latest: AnyRun, own: AnyRun | undefined): string {
  const { activity, remainingMs } = latest;
  const remaining = remainingMs === undefined ? [] : [`about ${formatDuration(remainingMs)} left`];
  return [...(latest === own ? [] : ['In another view']), activity, ...remaining].join(' · ');
}
