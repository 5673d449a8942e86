/** What a worker does for the replicas that it hosts. It holds their secret keys, and signs with blst. */
import { blstEngine, type Core, independentKeys, instantiate, splitKey } from '../engines/blst.ts';
import type { Bytes, Engine, Placement, Roster, Scheme } from '../engines/scheme.ts';
import { admit, type Candidate } from '../quorum/admission.ts';
import { collect, type Outcome, type Step } from '../quorum/collect.ts';
import type { Dealing } from './dealing.ts';
import { Registry } from './registry.ts';

export class Host {
  readonly engine: Engine;
  private readonly secrets = new Registry<{ sig: Placement; keys: Registry<Bytes, number> }>();
  private readonly schemes = new Registry<Scheme>();

  private constructor(readonly core: Core) {
    this.engine = blstEngine(core);
  }

  static async start(build: string, module: WebAssembly.Module): Promise<Host> {
    return new Host(await instantiate(build, module));
  }

  kernelsAreSound(): boolean {
    return this.core.kernelsAreSound();
  }

  /** Independent keys, or shares with threshold k. */
  deal(seed: Bytes, n: number, k?: number): Dealing {
    if (k === undefined) return { secretKeys: independentKeys(this.core, seed, n) };
    const groupSecret = independentKeys(this.core, seed, 1)[0]!;
    return { secretKeys: splitKey(this.core, groupSecret, k, n, seed), groupSecret };
  }

  /** Takes custody of the replicas' secret keys, and returns their public keys. */
  enrol(committee: string, sig: Placement, secretKeys: readonly [number, Bytes][]): Bytes[] {
    this.secrets.set(committee, { sig, keys: new Registry(secretKeys) });
    return secretKeys.map(([, secretKey]) => this.publicKey(sig, secretKey));
  }

  publicKey(sig: Placement, secretKey: Bytes): Bytes {
    return this.engine.publicKey(sig, secretKey);
  }

  provePossession(committee: string, replicas: readonly number[]): Bytes[] {
    const { sig, keys } = this.secrets.require(committee);
    return replicas.map((id) => this.engine.provePossession(sig, keys.require(id)));
  }

  admit(sig: Placement, candidates: readonly Candidate[]): void {
    admit(this.engine, sig, candidates);
  }

  /** Decodes the keys that this worker's inner nodes check votes against. */
  seat(name: string, roster: Roster): void {
    if (!this.schemes.has(name)) this.schemes.set(name, this.engine.scheme(roster));
  }

  sign(committee: string, replicas: readonly number[], message: Bytes): Bytes[] {
    const { sig, keys } = this.secrets.require(committee);
    const secretKeys = replicas.map((id) => keys.require(id));
    return this.engine.sign(sig, secretKeys, message);
  }

  collect(name: string, steps: readonly Step[]): Outcome[] {
    return steps.map((step) => collect(this.schemes.require(name), step));
  }

  /** Drops the last run's committees. */
  forget(): void {
    for (const scheme of this.schemes.values()) scheme.free();
    this.schemes.clear();
    this.secrets.clear();
  }
}
