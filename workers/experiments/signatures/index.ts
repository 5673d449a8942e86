/** What each operation of the signature scheme costs on its own. Engines take turns in rotating order. */
import { sum } from 'd3-array';
import { describeDevice } from '../../measure/device.ts';
import type { Experiment, Progress, Stage } from '../experiment.ts';
import { derive } from '../leader/scenario.ts';
import { REDRAW_MS, rotated } from '../leader/sweep.ts';
import { parse } from '../parameters.ts';
import type { OperationSeries } from '../result.ts';
import { SIGNATURES_PARAMETERS, type SignaturesConfig, tasksOf } from './config.ts';
import { Lane, type Samples } from './lane.ts';

/** The smallest crew. Only the leader's worker computes. */
const WORKERS = 2;

const settings = (config: SignaturesConfig) => ({ view: 'signatures', ...config });

export const signaturesExperiment: Experiment<SignaturesConfig, OperationSeries> = {
  parameters: SIGNATURES_PARAMETERS,
  parse: (draft) => parse(SIGNATURES_PARAMETERS, draft),
  workers: () => WORKERS,
  settings,
  run,
};

async function run(config: SignaturesConfig, stage: Stage<OperationSeries>): Promise<void> {
  const { phases } = config;
  const engines = [...new Set(config.engines)];
  const crew = await stage.pool.crew(WORKERS, engines, stage.signal, () => undefined);
  const lanes = tasksOf(config).map((task) => new Lane(task, crew, derive(config.seed, 'operations')));
  const startedAt = new Date().toISOString();
  const warm = new Set<string>();
  let shownAt = -Infinity;

  async function show(activity: string): Promise<void> {
    await stage.show({
      activity,
      ...forecast(lanes, phases),
      result: {
        format: 1,
        startedAt,
        complete: lanes.every(({ sampleCount }) => sampleCount === phases),
        config: settings(config),
        device: describeDevice(crew.platform.tickMs, crew.platform.kernel.name),
        series: lanes.flatMap((lane) => (lane.sampleCount > 0 ? engines.map((engine) => lane.series(engine)) : [])),
      },
    });
    shownAt = performance.now();
  }

  async function advance(lane: Lane, round: number): Promise<void> {
    let samples: Samples | undefined;
    while (!samples) {
      const hidings = await stage.visible();
      const start = performance.now();
      samples = await lane.attempt(String(round), rotated(engines, round));
      // A hidden tab runs at a lower priority.
      if ((await stage.visible()) !== hidings) samples = undefined;
      else lane.wallMs = performance.now() - start;
    }
    lane.keep(samples);
  }

  try {
    for (let round = 0; round < phases; round++) {
      for (const lane of lanes) {
        if (performance.now() - shownAt > REDRAW_MS.sweep) await show(`Sample ${round + 1} of ${phases}`);
        const path = `${lane.task.operation} ${lane.task.sig}`;
        if (!warm.has(path)) await lane.warmUp(engines);
        warm.add(path);
        await advance(lane, round);
      }
    }
  } finally {
    void show('Finished');
  }
}

/** Work goes by the number of signers. The first round includes key set-up, so it says little about the time left. */
function forecast(lanes: readonly Lane[], phases: number): Pick<Progress, 'fraction' | 'remainingMs'> {
  const size = ({ task }: Lane) => task.n ?? 1;
  const fraction = sum(lanes, (lane) => size(lane) * lane.sampleCount) / (phases * sum(lanes, size));
  if (lanes.some(({ sampleCount }) => sampleCount < 2)) return { fraction };
  return { fraction, remainingMs: sum(lanes, ({ wallMs, sampleCount }) => wallMs! * (phases - sampleCount)) };
}
