/** Times single operations, in the leader's worker. */
import { range } from 'd3-array';
import type { EngineName } from '../../engines/catalogue.ts';
import type { Bytes, Collector, Engine, Scheme } from '../../engines/scheme.ts';
import { timeAll, type Timed } from '../../measure/clock.ts';
import { warmUp } from '../../measure/warm-up.ts';
import type { Host } from '../host.ts';
import type { Registry } from '../registry.ts';
import type { Task } from './catalogue.ts';
import { type Certificate, Input, Panel } from './inputs.ts';
import { OPERATIONS, type Step } from './operations.ts';

/** Few enough for the calls of a warm-up to be short. */
const WARM_UP_SIGNERS = 4;

export class OperationStopwatch {
  private readonly panels = new Map<string, Panel>();
  /** Operations of one size share a round's inputs, because signing them takes longer than most operations do. */
  private latest: { name: string; inputs: Input[] } | undefined;

  /** `schemes` is the bench's, which frees them between runs. */
  constructor(
    private readonly host: Host,
    private readonly engines: Registry<Engine, EngineName>,
    private readonly schemes: Registry<Scheme>,
    private readonly tickMs: number,
  ) {}

  warmUp(engine: EngineName, task: Task, seed: Bytes): void {
    const small = { ...task, n: task.n && WARM_UP_SIGNERS };
    this.withSteps(engine, small, this.inputs(small, seed, 'warm-up', 1), ([step]) => warmUp(step!, this.tickMs));
  }

  /** Times the first `count` inputs of a round, and says of each whether its answer was right. */
  time(engine: EngineName, task: Task, seed: Bytes, round: string, count: number): Timed<boolean> {
    return this.withSteps(engine, task, this.inputs(task, seed, round, count), (steps) => {
      const { elapsedMs, outputs } = timeAll(steps, (step) => step());
      return { elapsedMs, outputs: outputs.map((isRight) => isRight()) };
    });
  }

  forget(): void {
    this.panels.clear();
    this.latest = undefined;
  }

  private inputs({ sig, n = 1 }: Task, seed: Bytes, round: string, count: number): Input[] {
    const panel = remembered(this.panels, `${sig} ${n}`, () => new Panel(this.host, sig, n, seed));
    const name = [seed.join(), sig, n, round].join('/');
    if (this.latest?.name !== name) this.latest = { name, inputs: [] };
    const { inputs } = this.latest;
    return range(count).map((i) => (inputs[i] ??= new Input(panel, `${name}/${i}`)));
  }

  private withSteps<T>(name: EngineName, task: Task, inputs: Input[], take: (steps: Step[]) => T): T {
    const engine = this.engines.require(name);
    const { sig, signers, rosters } = inputs[0]!.panel;
    const open: Collector[] = [];
    const collector = (kind: Certificate = 'multisig') => {
      const seat = `panel of ${signers}, ${kind} ${sig} in ${name}`;
      open.push(remembered(this.schemes, seat, () => engine.scheme(rosters[kind])).collector());
      return open.at(-1)!;
    };
    try {
      return take(inputs.map((input) => OPERATIONS[task.operation](input, { engine, collector })));
    } finally {
      for (const each of open) each.free();
    }
  }
}

function remembered<Value>(values: Map<string, Value>, key: string, make: () => Value): Value {
  if (!values.has(key)) values.set(key, make());
  return values.get(key)!;
}
