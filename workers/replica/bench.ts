/** The stopwatch. It lives in the leader's worker, the only one that loads every compared engine. */
import { blstEngine, instantiate } from '../engines/blst.ts';
import type { EngineName } from '../engines/catalogue.ts';
import type { Bytes, Engine, Placement, Roster, Scheme } from '../engines/scheme.ts';
import { type Part, withBreakdown } from '../measure/breakdown.ts';
import { measureTick, timeAll, type Timed } from '../measure/clock.ts';
import { warmUp } from '../measure/warm-up.ts';
import { verifyCertificate } from '../quorum/certificate.ts';
import { collect, type Outcome, type Step } from '../quorum/collect.ts';
import type { Strategy } from '../quorum/strategies.ts';
import { type Variant, withVariant } from '../quorum/thesis.ts';
import { encodeVote } from '../quorum/wire.ts';
import type { Host } from './host.ts';
import { OperationStopwatch } from './operations/stopwatch.ts';
import { Registry } from './registry.ts';

/** A committee as one engine holds it. */
export interface Subject {
  committee: string;
  engine: EngineName;
  variant?: Variant;
}

export interface Certified {
  message: Bytes;
  certificate: Bytes;
}

export class Bench {
  readonly operations: OperationStopwatch;
  private readonly engines = new Registry<Engine, EngineName>();
  private readonly schemes = new Registry<Scheme>();
  private readonly tick = measureTick();

  constructor(private readonly host: Host) {
    this.engines.set('blst', host.engine);
    this.operations = new OperationStopwatch(host, this.engines, this.schemes, this.tick);
  }

  tickMs(): number {
    return this.tick;
  }

  async load(name: EngineName, stockModule?: WebAssembly.Module): Promise<void> {
    if (this.engines.has(name)) return;
    if (name === 'noble') this.engines.set(name, (await import('../engines/noble.ts')).noble);
    if (name === 'mcl') this.engines.set(name, await (await import('../engines/mcl.ts')).loadMcl());
    if (name === 'blst-stock' && stockModule)
      this.engines.set(name, blstEngine(await instantiate('stock', stockModule)));
  }

  seat({ committee, engine }: Subject, roster: Roster): void {
    const name = `${committee} in ${engine}`;
    if (!this.schemes.has(name)) this.schemes.set(name, this.engines.require(engine).scheme(roster));
  }

  /** Runs everything that will be timed, on a committee small enough for the calls to be short. */
  warmUp(name: EngineName, sig: Placement, threshold: boolean, verify: Strategy): void {
    const [n, k, message] = [4, 2, new Uint8Array(32)];
    const { secretKeys, groupSecret } = this.host.deal(message, n, threshold ? k : undefined);
    const publicKeys = new Map(secretKeys.map((secretKey, id) => [id, this.host.publicKey(sig, secretKey)]));
    const groupKey = groupSecret && this.host.publicKey(sig, groupSecret);
    const votes = this.host.engine
      .sign(sig, secretKeys, message)
      .map((vote, id) => ({ from: id, bytes: encodeVote(id, vote) }));
    const step: Step = { replica: 0, fanout: n, reads: 'votes', verify, message, inbox: votes.toReversed() };

    const engine = this.engines.require(name);
    const scheme = engine.scheme({ sig, n, k, publicKeys, groupKey });
    engine.sign(sig, secretKeys.slice(0, 1), message);
    warmUp(() => collect(withBreakdown(scheme)[0], step), this.tick);
    scheme.free();
  }

  timeSteps(subject: Subject, steps: readonly Step[]): Timed<Outcome> & { partsMs: Record<Part, number> } {
    const [scheme, partsMs] = withBreakdown(this.scheme(subject));
    return { ...timeAll(steps, (step) => collect(scheme, step)), partsMs };
  }

  timeVerifying(subject: Subject, certified: readonly Certified[]): Timed<boolean> {
    const scheme = this.scheme(subject);
    return timeAll(certified, ({ message, certificate }) => verifyCertificate(scheme, message, certificate));
  }

  timeSigning(name: EngineName, sig: Placement, secretKey: Bytes, messages: readonly Bytes[]): Timed<Bytes> {
    const engine = this.engines.require(name);
    return timeAll(messages, (message) => engine.sign(sig, [secretKey], message)[0]!);
  }

  /** Drops the last run's committees. */
  forget(): void {
    for (const scheme of this.schemes.values()) scheme.free();
    this.schemes.clear();
    this.operations.forget();
  }

  private scheme({ committee, engine, variant }: Subject): Scheme {
    return withVariant(this.schemes.require(`${committee} in ${engine}`), variant);
  }
}
