import type { Experiment, Progress } from '../experiment.ts';
import { runSweep } from '../leader/sweep.ts';
import { parse, type Values } from '../parameters.ts';
import { phasesFor, scoreOf, STANDARD_PARAMETERS, SUITE } from './suite.ts';

/** A fixed suite that gives a device one score. */
export const standardExperiment: Experiment<Values<typeof STANDARD_PARAMETERS>> = {
  parameters: STANDARD_PARAMETERS,
  parse: (draft) => parse(STANDARD_PARAMETERS, draft),
  workers: () => SUITE.workers,
  settings: () => ({ view: 'standard', suite: SUITE.settings.suite }),
  async run(_config, stage) {
    const phases = phasesFor((await stage.pool.leader()).tickMs);
    const sweep = { ...SUITE, phases, settings: { ...SUITE.settings, phases } };
    await runSweep(sweep, { ...stage, show: (progress) => stage.show(scored(progress)) });
  },
};

function scored(progress: Progress): Progress {
  const { result } = progress;
  return result?.complete ? { ...progress, result: { ...result, score: scoreOf(result.series) } } : progress;
}
