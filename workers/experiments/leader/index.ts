import { quorumSize } from '../../quorum/size.ts';
import type { Experiment } from '../experiment.ts';
import { LEADER_PARAMETERS, type LeaderConfig, leaderSettings, parseLeaderConfig, scenariosOf } from './config.ts';
import { crewSize, runSweep } from './sweep.ts';

/** What one phase of voting costs the leader. */
export const leaderExperiment: Experiment<LeaderConfig> = {
  parameters: LEADER_PARAMETERS,
  parse: parseLeaderConfig,
  loosen: (draft) => (Number(draft.k) === quorumSize(Number(draft.n)) ? { ...draft, k: 'auto' } : draft),
  workers: ({ workers, n }) => crewSize(workers, Math.max(...n)),
  settings: leaderSettings,
  run(config, stage) {
    const { engines, phases, seed, workers } = config;
    const trials = scenariosOf(config).map((scenario) => ({ scenario, engines }));
    return runSweep({ settings: leaderSettings(config), trials, phases, seed, workers, times: 'everyone' }, stage);
  },
};
