/** The runs behind Brunner's Tables 5.1 to 5.9, and behind three things that the thesis missed. */
import { cross } from 'd3-array';
import type { Placement } from '../../engines/scheme.ts';
import { quorumSize } from '../../quorum/size.ts';
import type { Experiment } from '../experiment.ts';
import type { Scenario } from '../leader/scenario.ts';
import { crewSize, runSweep, type Trial } from '../leader/sweep.ts';
import { integer, oneOf, orAuto, parse, type Values } from '../parameters.ts';
import { engines, MAX_PHASES, seed, workers } from '../shared-parameters.ts';

export const SIZES = [7, 15, 31, 63];
export const LARGEST = 63;
export const BAD_VOTES = [0, 1, 4, 10, 20];

export const SET_UPS = ['tree', 'star-multisig', 'star-threshold'] as const;
export type SetUp = (typeof SET_UPS)[number];

const PLACEMENTS: Placement[] = ['g2', 'g1'];

/** Nine samples are the fewest whose interval ignores an outlier, and six the fewest that have an interval of ranks. */
const PHASES = { quick: { tables: 9, extras: 6 }, full: { tables: 100, extras: 100 } };

const PARAMETERS = {
  setting: {
    label: 'Setting',
    help: 'Full takes the thesis’s 100 phases, and also runs Tables 5.7 to 5.9 and the findings in every engine.',
    fallback: 'quick',
    ...oneOf({ quick: 'Quick', full: 'Full' }),
  },
  engines: { ...engines, fallback: 'blst,noble,blst-stock' },
  phases: {
    label: 'Phases',
    help: 'Timed samples in each series. Auto follows the setting.',
    fallback: 'auto',
    ...orAuto(integer(1, MAX_PHASES)),
  },
  seed,
  workers,
};

export type BrunnerConfig = Values<typeof PARAMETERS>;

/** Section 3.2: signers 1 to k, every vote checked on its own, and a tree's leader does not vote. */
export function thesisScenario(setUp: SetUp, n: number, change: Partial<Scenario> = {}): Scenario {
  const shape =
    setUp === 'tree' ? ({ topology: 'tree', fanout: 2, leaderVotes: false } as const) : ({ topology: 'star' } as const);
  const cert = setUp === 'star-threshold' ? 'threshold' : 'multisig';
  return { ...shape, n, k: quorumSize(n), cert, sig: 'g2', verify: 'each', signers: 'first', invalid: 0, ...change };
}

/** Beside the thesis's own scenarios. Each has a function, so that the report asks for the very scenario that ran. */
export const EXTRAS = {
  unreduced: (n: number, sig: Placement) => thesisScenario('star-threshold', n, { sig, variant: 'unreduced' }),
  treePairingEveryKey: (n: number) => thesisScenario('tree', n, { variant: 'pair-every-key' }),
  /** Only its certificate's verification is of interest, so the leader takes the quickest way to one. */
  starPairingEveryKey: (n: number) =>
    thesisScenario('star-multisig', n, { verify: 'optimistic', variant: 'pair-every-key' }),
  randomSigners: (n: number) => thesisScenario('star-threshold', n, { signers: 'random' }),
  badVotes: (setUp: SetUp, verify: Scenario['verify'], invalid: number) =>
    thesisScenario(setUp, LARGEST, { verify, invalid }),
};

function trialsOf(config: BrunnerConfig): Trial[] {
  const phasesOf = (part: 'tables' | 'extras') =>
    config.phases === 'auto' ? PHASES[config.setting][part] : config.phases;
  const tables = cross(SIZES, cross(PLACEMENTS, SET_UPS), (n, [sig, setUp]) => thesisScenario(setUp, n, { sig }));
  const extras = [
    ...cross(SIZES, PLACEMENTS, EXTRAS.unreduced),
    ...SIZES.flatMap((n) => [EXTRAS.treePairingEveryKey(n), EXTRAS.starPairingEveryKey(n), EXTRAS.randomSigners(n)]),
    ...cross(['batch', 'optimistic'] as const, BAD_VOTES, (verify, bad) =>
      EXTRAS.badVotes('star-multisig', verify, bad),
    ),
    // With no bad vote, these two are in the tables.
    ...cross(['star-multisig', 'tree'] as const, BAD_VOTES.slice(1), (setUp, bad) =>
      EXTRAS.badVotes(setUp, 'each', bad),
    ),
  ];
  const everyEngine = [...new Set(config.engines)];
  const extraEngines = config.setting === 'full' ? everyEngine : everyEngine.slice(0, 1);
  return [
    ...tables.map((scenario) => ({ scenario, engines: everyEngine, phases: phasesOf('tables') })),
    ...extras.map((scenario) => ({ scenario, engines: extraEngines, phases: phasesOf('extras') })),
  ];
}

const settings = (config: BrunnerConfig) => ({ view: 'papers', paper: 'brunner', ...config });

export const brunnerExperiment: Experiment<BrunnerConfig> = {
  parameters: PARAMETERS,
  parse: (draft) => parse(PARAMETERS, draft),
  workers: (config) => crewSize(config.workers, LARGEST),
  settings,
  run(config, stage) {
    const trials = trialsOf(config);
    return runSweep(
      { ...config, settings: settings(config), trials, phases: trials[0]!.phases!, times: 'certificate' },
      stage,
    );
  },
};
