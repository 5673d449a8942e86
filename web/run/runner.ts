/** One run at a time, and what each view's last run left. */
import type { Experiment, Progress } from '../../workers/experiments/experiment.ts';
import { explain } from '../../workers/experiments/failure.ts';
import { writeQuery } from '../../workers/experiments/parameters.ts';
import type { AnySeries, Series } from '../../workers/experiments/result.ts';
import type { View } from '../app/route.ts';
import { Store } from '../app/store.ts';
import { painted, visible } from './browser-stage.ts';
import { guard } from './crash-guard.ts';
import { platform, pool, probePlatform } from './platform.ts';

export interface Run<Kind extends AnySeries = Series> extends Progress<Kind> {
  view: View;
  status: 'running' | 'done' | 'stopped' | 'failed';
  /** As the experiment wrote them, so that the view can lay out series that have no samples yet. */
  query: string;
  message?: string;
}

export type AnyRun = Run<AnySeries>;

export const runs = new Store<{ latest?: AnyRun } & Partial<Record<View, AnyRun>>>({});

let active: { controller: AbortController; halt: () => void } | undefined;

export async function start<Config, Kind extends AnySeries>(
  view: View,
  experiment: Experiment<Config, Kind>,
  config: Config,
): Promise<void> {
  stop();
  const controller = new AbortController();
  const { signal } = controller;
  const release = guard(experiment.workers(config));
  let run: AnyRun = {
    view,
    status: 'running',
    query: writeQuery(experiment.settings(config)),
    activity: 'Getting ready',
    fraction: 0,
  };
  const update = (change: Partial<AnyRun>) => {
    run = { ...run, ...change };
    if (active?.controller === controller) runs.set({ ...runs.get(), [view]: run, latest: run });
  };
  const end = (change: Partial<AnyRun>) => {
    if (run.status !== 'running') return;
    release();
    controller.abort();
    update(change);
  };
  active = {
    controller,
    halt() {
      if (run.status === 'running') pool.interrupt();
      end({ status: 'stopped' });
    },
  };
  update({});

  try {
    const show = (progress: Progress<Kind>) => {
      update(progress);
      return painted();
    };
    await experiment.run(config, { pool, signal, show, visible: () => visible(signal) });
    end({ status: 'done' });
    if (!platform.get()) probePlatform();
  } catch (error) {
    if (!signal.aborted) pool.reset();
    end({ status: 'failed', message: explain(error) });
  }
}

export function stop(): void {
  active?.halt();
}

document.addEventListener('visibilitychange', () => {
  if (document.hidden && runs.get().latest?.status !== 'running') pool.releaseFollowers();
});
