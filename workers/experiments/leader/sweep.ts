/** Runs scenarios phase by phase. Scenarios and engines take turns in rotating order, so drift hits all alike. */
import { max, mean, sum } from 'd3-array';
import type { EngineName } from '../../engines/catalogue.ts';
import { describeDevice, isHandheld } from '../../measure/device.ts';
import type { Crew } from '../../pool/crew.ts';
import type { Progress, Stage } from '../experiment.ts';
import type { Result } from '../result.ts';
import { type Committee, committeeName, formCommittee, seatInnerNodes } from './committee.ts';
import { type Sample, Sampler, type Scope } from './sampler.ts';
import type { Scenario } from './scenario.ts';
import { SeriesLog } from './series.ts';

export interface Sweep {
  settings: Result['config'];
  trials: readonly Trial[];
  phases: number;
  seed: number;
  workers: number | 'auto';
  times: Scope;
}

export interface Trial {
  scenario: Scenario;
  engines: readonly EngineName[];
  /** If fewer than the sweep's. */
  phases?: number;
}

interface Lane extends Trial {
  sampler?: Sampler;
  logs: { engine: EngineName; log: SeriesLog }[];
  phasesLeft: number;
  /** How long its last phase took, signing and all. */
  wallMs?: number;
}

/** Chromium has room for 124 WebAssembly memories, and phones for far fewer. */
export function crewSize(workers: Sweep['workers'], n: number): number {
  return Math.min(n, workers === 'auto' ? (isHandheld() ? 8 : 100) : workers);
}

/** The page is redrawn no more often than this, because timing waits for it. */
export const REDRAW_MS = { single: 150, sweep: 600 };

export async function runSweep(sweep: Sweep, stage: Stage): Promise<void> {
  const size = crewSize(
    sweep.workers,
    max(sweep.trials, ({ scenario }) => scenario.n)!,
  );
  const engines = [...new Set(sweep.trials.flatMap((trial) => trial.engines))];
  const crew = await stage.pool.crew(size, engines, stage.signal, (workers) => {
    void stage.show({ activity: `Starting workers: ${workers} of ${size}`, fraction: 0, workers });
  });
  await new Run(sweep, stage, crew).toEnd();
}

export function rotated<T>(items: readonly T[], turns: number): T[] {
  return items.map((_, i) => items[(i + turns) % items.length]!);
}

class Run {
  private readonly lanes: Lane[];
  private readonly committees = new Map<string, Committee>();
  private readonly warm = new Set<string>();
  private readonly startedAt = new Date().toISOString();
  private painted = Promise.resolve();
  private shownAt = -Infinity;

  constructor(
    private readonly sweep: Sweep,
    private readonly stage: Stage,
    private readonly crew: Crew,
  ) {
    this.lanes = sweep.trials.map((trial) => ({ ...trial, logs: [], phasesLeft: trial.phases ?? sweep.phases }));
  }

  async toEnd(): Promise<void> {
    const { phases } = this.sweep;
    const redrawMs = REDRAW_MS[this.lanes.length > 1 ? 'sweep' : 'single'];
    try {
      for (let phase = 0; phase < phases; phase++) {
        for (const lane of rotated(this.lanes, phase).filter(({ phasesLeft }) => phasesLeft > 0)) {
          lane.sampler ??= await this.prepare(lane);
          await this.advance(lane, lane.sampler, phase);
          if (performance.now() - this.shownAt > redrawMs || (phase === 0 && lane === this.lanes[0]))
            this.show(`Phase ${phase + 1} of ${phases}`);
        }
      }
    } finally {
      this.show('Finished');
    }
  }

  /** Keys, and a warm-up for each path through the code that this run has not yet taken. */
  private async prepare(lane: Lane): Promise<Sampler> {
    const { crew, sweep } = this;
    const { scenario, engines } = lane;
    const { topology, n, sig, cert, verify, variant } = scenario;
    if (!this.committees.has(committeeName(scenario))) this.show(`Setting up keys for n = ${n}`);
    const committee = this.committees.get(committeeName(scenario)) ?? (await formCommittee(crew, scenario, sweep.seed));
    this.committees.set(committee.name, committee);
    await seatInnerNodes(crew, committee, scenario);
    // blst checks every certificate, even when it is not being timed.
    for (const engine of new Set(['blst', ...engines] as const)) {
      await crew.leader(({ bench }) => bench.seat({ committee: committee.name, engine }, committee.roster));
    }

    const pathOf = (engine: EngineName) => [engine, topology, sig, cert, verify, variant].join();
    const cold = [...new Set(engines)].filter((engine) => !this.warm.has(pathOf(engine)));
    if (cold.length > 0) this.show('Warming up');
    for (const engine of cold) {
      await crew.leader(({ bench }) => bench.warmUp(engine, sig, cert === 'threshold', verify));
      this.warm.add(pathOf(engine));
    }
    const sampler = new Sampler(crew, committee, scenario, sweep);
    // A star under `each` repeats the very calls of the warm-up. All else takes paths that only a full phase reaches.
    if (cold.length > 0 && (topology === 'tree' || verify !== 'each' || variant))
      await sampler.attempt('rehearsal', cold, () => this.painted);
    lane.logs = engines.map((engine) => ({
      engine,
      log: new SeriesLog(scenario, committee, Math.min(n, crew.size), crew.platform.tickMs),
    }));
    return sampler;
  }

  private async advance(lane: Lane, sampler: Sampler, phase: number): Promise<void> {
    const turns = rotated(lane.logs, phase);
    const engines = turns.map(({ engine }) => engine);
    let samples: Sample[] | undefined;
    while (!samples) {
      const hidings = await this.stage.visible();
      const start = performance.now();
      samples = await sampler.attempt(String(phase), engines, () => this.painted);
      // A hidden tab runs at a lower priority.
      if ((await this.stage.visible()) !== hidings) samples = undefined;
      else lane.wallMs = performance.now() - start;
    }
    for (const [turn, sample] of samples.entries()) turns[turn]!.log.add(sample);
    // The same replicas are short of a quorum in every phase.
    lane.phasesLeft = samples.some(({ times }) => times) ? lane.phasesLeft - 1 : 0;
  }

  private show(activity: string): void {
    const { lanes, sweep, crew } = this;
    const result: Result = {
      format: 1,
      startedAt: this.startedAt,
      complete: lanes.every(({ phasesLeft }) => phasesLeft === 0),
      config: sweep.settings,
      device: describeDevice(crew.platform.tickMs, crew.platform.kernel.name),
      series: lanes.flatMap(({ logs }) => logs.flatMap(({ log }) => log.series ?? [])),
    };
    this.shownAt = performance.now();
    this.painted = this.stage.show({ activity, ...this.forecast(), workers: crew.size, result });
  }

  /** A scenario that has not run yet is taken to cost as much for each replica as those that have. */
  private forecast(): Pick<Progress, 'fraction' | 'remainingMs'> {
    const perReplica = mean(this.lanes, ({ wallMs, scenario }) => wallMs && wallMs / scenario.n);
    if (perReplica === undefined) return { fraction: 0 };
    const phaseMs = ({ wallMs, scenario }: Lane) => wallMs ?? perReplica * scenario.n;
    const remainingMs = sum(this.lanes, (lane) => phaseMs(lane) * lane.phasesLeft);
    const totalMs = sum(this.lanes, (lane) => phaseMs(lane) * (lane.phases ?? this.sweep.phases));
    return { fraction: 1 - remainingMs / totalMs, remainingMs };
  }
}
