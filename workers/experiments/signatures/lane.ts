/** One task's samples in each engine. It lets no wrong answer through. */
import type { EngineName } from '../../engines/catalogue.ts';
import type { Bytes } from '../../engines/scheme.ts';
import { Repeats } from '../../measure/repeats.ts';
import { drifts, summarise } from '../../measure/statistics.ts';
import type { Crew } from '../../pool/crew.ts';
import type { Task } from '../../replica/operations/catalogue.ts';
import { WrongAnswer } from '../failure.ts';
import type { OperationSeries } from '../result.ts';

/** The time of one input, in ms. */
export type Samples = Map<EngineName, number>;

export class Lane {
  /** How long its last sample took, inputs and checks included. */
  wallMs: number | undefined;
  private readonly repeats: Repeats;
  private readonly taken: Samples[] = [];

  constructor(
    readonly task: Task,
    private readonly crew: Crew,
    private readonly seed: Bytes,
  ) {
    this.repeats = new Repeats(crew.platform.tickMs);
  }

  get sampleCount(): number {
    return this.taken.length;
  }

  /** Ends with a sample that is thrown away. */
  async warmUp(engines: readonly EngineName[]): Promise<void> {
    for (const engine of engines) {
      await this.crew.leader(({ bench }) => bench.operations.warmUp(engine, this.task, this.seed));
    }
    await this.attempt('rehearsal', engines);
  }

  /** Undefined if a step was too short for the clock; the next attempt gives it more inputs. */
  async attempt(round: string, engines: readonly EngineName[]): Promise<Samples | undefined> {
    const samples: Samples = new Map();
    for (const engine of engines) {
      const { elapsedMs, outputs } = await this.crew.leader(({ bench }) =>
        bench.operations.time(engine, this.task, this.seed, round, this.repeats.of(engine)),
      );
      if (outputs.includes(false)) throw new WrongAnswer(`${engine} gave a wrong answer to ${this.task.operation}`);
      if (this.repeats.accept(engine, elapsedMs)) samples.set(engine, elapsedMs / outputs.length);
    }
    return samples.size === engines.length ? samples : undefined;
  }

  keep(samples: Samples): void {
    this.taken.push(samples);
  }

  /** For a lane that has a sample. */
  series(engine: EngineName): OperationSeries {
    const samplesMs = this.taken.map((samples) => Number(samples.get(engine)!.toPrecision(5)));
    return {
      kind: 'operation',
      scheme: 'bls12-381',
      engine,
      config: this.task,
      timeMs: summarise(samplesMs),
      samplesMs,
      inputsPerSample: this.repeats.of(engine),
      drift: drifts(samplesMs),
    };
  }
}
