/** Takes one phase's sample of one scenario in each engine, and lets no wrong answer through. */
import { equalBytes } from '@noble/curves/utils.js';
import { range, sum } from 'd3-array';
import type { EngineName } from '../../engines/catalogue.ts';
import type { Bytes } from '../../engines/scheme.ts';
import type { Part } from '../../measure/breakdown.ts';
import type { Timed } from '../../measure/clock.ts';
import { Repeats } from '../../measure/repeats.ts';
import type { Crew } from '../../pool/crew.ts';
import type { Outcome } from '../../quorum/collect.ts';
import { encodeAggregate } from '../../quorum/wire.ts';
import type { Certified, Subject } from '../../replica/bench.ts';
import { jointSecret } from '../../replica/dealing.ts';
import { WrongAnswer } from '../failure.ts';
import type { Committee } from './committee.ts';
import { playRound, type Round } from './round.ts';
import { derive, planRound, type Scenario } from './scenario.ts';
import { representatives } from './workload.ts';

/** What is timed: the leader's step, also a follower's check of the certificate, or also leaves and inner nodes. */
export type Scope = 'leader' | 'certificate' | 'everyone';

export interface Sample {
  engine: EngineName;
  /** Absent where there is no quorum. */
  times?: Times;
  /** Of the sample's first input. */
  message: Bytes;
  outcome: Outcome;
  /** By the leader or by any inner node. */
  blamed: number[];
  bytesIn: number;
}

/** In ms for one input. */
export interface Times {
  leader: number;
  inputs: number;
  parts: Record<Part, number>;
  certificate?: number;
  followers?: { sign: number } & InnerTimes;
}

interface InnerTimes {
  /** For each inner node, the one that was timed in its place. */
  standIns: Map<number, number>;
  timed: Map<number, number>;
}

export class Sampler {
  private readonly repeats: Repeats;
  private tooShort = false;

  constructor(
    private readonly crew: Crew,
    private readonly committee: Committee,
    private readonly scenario: Scenario,
    private readonly options: { seed: number; times: Scope },
  ) {
    this.repeats = new Repeats(crew.platform.tickMs);
  }

  /**
   * Undefined if a step was too short for the clock; the next attempt gives it more inputs.
   * `beforeTiming` is awaited once the followers are idle.
   */
  async attempt(
    phase: string,
    engines: readonly EngineName[],
    beforeTiming: () => Promise<void>,
  ): Promise<Sample[] | undefined> {
    this.tooShort = false;
    const rounds = new Rounds((input) =>
      playRound(
        this.crew,
        this.committee,
        this.scenario,
        planRound(this.scenario, this.options.seed, `${phase}/${input}`),
      ),
    );
    await rounds.first(1);
    await beforeTiming();
    const agreed: Outcome[] = [];
    const samples: Sample[] = [];
    for (const engine of engines) samples.push(await this.sample(this.subject(engine), phase, rounds, agreed));
    return this.tooShort && samples.some(({ times }) => times) ? undefined : samples;
  }

  private async sample(subject: Subject, phase: string, rounds: Rounds, agreed: Outcome[]): Promise<Sample> {
    const { engine } = subject;
    const played = await rounds.first(this.repeats.of(`${engine} leader`));
    const steps = played.map(({ leader }) => leader);
    const timed = await this.crew.leader(({ bench }) => bench.timeSteps(subject, steps));
    const leader = this.perInput(`${engine} leader`, timed);
    timed.outputs.forEach((outcome, i) => this.agree(engine, outcome, (agreed[i] ??= outcome), played[i]!));

    const [{ message, inbox }, outcome] = [steps[0]!, timed.outputs[0]!];
    const bytesIn = sum(inbox, ({ from, bytes }) => (from === 0 ? 0 : bytes.length));
    const everyOutcome = [outcome, ...[...played[0]!.inner.values()].map((node) => node.outcome)];
    const blamed = everyOutcome.flatMap((each) => each.blamed).toSorted((a, b) => a - b);
    const certified = timed.outputs.flatMap(({ bytes }, i) =>
      bytes ? [{ message: steps[i]!.message, certificate: bytes }] : [],
    );
    if (certified.length === 0) return { engine, message, outcome, blamed, bytesIn };

    await this.verify(engine, { committee: subject.committee, engine: 'blst' }, certified);
    const { decode, hash, pairings, combine } = timed.partsMs;
    const inputs = steps.length;
    const times: Times = {
      leader,
      inputs,
      parts: { decode: decode / inputs, hash: hash / inputs, pairings: pairings / inputs, combine: combine / inputs },
      certificate:
        this.options.times === 'leader'
          ? undefined
          : await this.timeCertificate(subject, phase, certified, outcome.signers),
    };
    if (this.options.times === 'everyone') {
      times.followers = {
        sign: await this.timeSigning(engine, phase),
        ...(await this.timeInnerNodes(subject, rounds)),
      };
    }
    return { engine, times, message, outcome, blamed, bytesIn };
  }

  /** Further inputs are signed by the dealer, which is far quicker than a round each and gives the same bytes. */
  private async timeCertificate(
    subject: Subject,
    phase: string,
    made: Certified[],
    signers: number[],
  ): Promise<number> {
    const step = `${subject.engine} certificate`;
    const { sig, n, cert } = this.scenario;
    const messages = this.messages(`${phase}/certificate`, this.repeats.of(step) - made.length);
    const secret = jointSecret(this.committee, signers);
    const { outputs } = await this.crew.leader(({ bench }) => bench.timeSigning('blst', sig, secret, messages));
    const dealt = outputs.map((signature, i) => ({
      message: messages[i]!,
      certificate: cert === 'threshold' ? signature : encodeAggregate({ signers, signature }, n),
    }));
    return this.perInput(
      step,
      await this.verify(subject.engine, subject, [...made, ...dealt].slice(0, this.repeats.of(step))),
    );
  }

  private async timeSigning(engine: EngineName, phase: string): Promise<number> {
    const step = `${engine} sign`;
    const messages = this.messages(`${phase}/sign`, this.repeats.of(step));
    const sign = (name: EngineName) =>
      this.crew.leader(({ bench }) =>
        bench.timeSigning(name, this.scenario.sig, this.committee.secretKeys.at(-1)!, messages),
      );
    const [timed, reference] = [await sign(engine), await sign('blst')];
    if (!timed.outputs.every((signature, i) => equalBytes(signature, reference.outputs[i]!))) {
      throw new WrongAnswer(`${engine} and blst made different signatures`);
    }
    return this.perInput(step, timed);
  }

  /** Repeats the step of one inner node of each kind in the leader's worker, where every engine is warm. */
  private async timeInnerNodes(subject: Subject, rounds: Rounds): Promise<InnerTimes> {
    const standIns = representatives((await rounds.first(1))[0]!);
    const times = new Map<number, number>();
    for (const id of new Set(standIns.values())) {
      const step = `${subject.engine} node ${id}`;
      const played = await rounds.first(this.repeats.of(step));
      const done = played.map(({ inner }) => inner.get(id)!);
      const timed = await this.crew.leader(({ bench }) =>
        bench.timeSteps(
          subject,
          done.map((node) => node.step),
        ),
      );
      timed.outputs.forEach((outcome, i) => this.agree(subject.engine, outcome, done[i]!.outcome, played[i]!));
      times.set(id, this.perInput(step, timed));
    }
    return { standIns, timed: times };
  }

  private async verify(turn: EngineName, verifier: Subject, certified: Certified[]): Promise<Timed<boolean>> {
    const timed = await this.crew.leader(({ bench }) => bench.timeVerifying(verifier, certified));
    if (timed.outputs.includes(false)) throw new WrongAnswer(`A certificate did not verify in the turn of ${turn}`);
    return timed;
  }

  private agree(engine: EngineName, outcome: Outcome, other: Outcome, { faulty }: Round): void {
    const none = new Uint8Array();
    if (!equalBytes(outcome.bytes ?? none, other.bytes ?? none)) {
      throw new WrongAnswer(`${engine} and another engine combined the same votes into different bytes`);
    }
    if (!outcome.blamed.every((id) => faulty.has(id))) throw new WrongAnswer(`${engine} blamed an honest replica`);
  }

  private perInput(step: string, { elapsedMs, outputs }: Timed<unknown>): number {
    if (!this.repeats.accept(step, elapsedMs)) this.tooShort = true;
    return elapsedMs / outputs.length;
  }

  private messages(purpose: string, count: number): Bytes[] {
    return range(count).map((input) => derive(this.options.seed, 'message', purpose, input));
  }

  private subject(engine: EngineName): Subject {
    return { committee: this.committee.name, engine, variant: this.scenario.variant };
  }
}

/** A phase's rounds, played when first asked for and then shared by all engines. */
class Rounds {
  private readonly played: Round[] = [];

  constructor(private readonly play: (input: number) => Promise<Round>) {}

  async first(count: number): Promise<Round[]> {
    while (this.played.length < count) this.played.push(await this.play(this.played.length));
    return this.played.slice(0, count);
  }
}
