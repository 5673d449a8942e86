/** Starts the replicas' workers, keeps them between runs, and stops them. */
import type { EngineName } from '../engines/catalogue.ts';
import { KERNELS } from '../engines/kernels.ts';
import type { ReplicaApi } from '../replica/api.ts';
// oxlint-disable-next-line import/default -- Vite gives the bundled worker's address.
import SCRIPT from '../replica.worker.ts?worker&url';
import { Bridge } from './bridge.ts';
import { Crew } from './crew.ts';
import { compile, ModuleUnavailable } from './modules.ts';

type Replica = Bridge<ReplicaApi>;

export interface Leader {
  bridge: Replica;
  kernel: (typeof KERNELS)[number];
  tickMs: number;
}

/** Workers start in waves, which keeps each task of the main thread short. */
const WAVE = 16;
/** A stopped call that returns this soon costs no worker. */
const DRAIN_MS = 300;
/** Chromium lets a terminated worker compute for two more seconds. */
const TERMINATION_MS = 2300;

const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

let started = 0;

/** WebKit merges simultaneous requests for one address, and then only one of the workers gets the service worker. */
const scriptUrl = () => (navigator.serviceWorker?.controller ? `${SCRIPT}?${started++}` : SCRIPT);

export class Pool {
  private readonly workers = new Set<Replica>();
  private followers: Replica[] = [];
  private starting: Promise<Leader> | undefined;
  private quiet = Promise.resolve();

  /** The leader's worker is the first, because Safari gives only its first few memories the fast bounds checks. */
  async leader(): Promise<Leader> {
    const earlier = this.starting;
    const leader = await earlier?.catch(() => undefined);
    if (leader?.bridge.alive) return leader;
    if (this.starting === earlier) this.starting = this.startLeader();
    return this.starting!;
  }

  /** Up to `size` idle workers: fewer if the browser runs out of WebAssembly memories. */
  async crew(
    size: number,
    engines: readonly EngineName[],
    signal: AbortSignal,
    onGrowth: (size: number) => void,
  ): Promise<Crew> {
    await this.quiet;
    signal.throwIfAborted();
    const leader = await this.leader();
    for (const engine of engines) {
      const module = engine === 'blst-stock' ? await compile('stock') : undefined;
      await leader.bridge.call(({ bench }) => bench.load(engine, module), signal);
    }

    this.followers = this.followers.filter(({ alive }) => alive);
    for (let room = true; room && this.followers.length < size - 1;) {
      onGrowth(1 + this.followers.length);
      const wave = Array.from({ length: Math.min(WAVE, size - 1 - this.followers.length) });
      room = (await Promise.all(wave.map(() => this.startFollower(leader, signal)))).every(Boolean);
    }
    if (this.followers.length === 0) throw new RangeError('There is no memory for a second worker.');

    const everyone = [leader.bridge, ...this.followers];
    await Promise.all(everyone.map((worker) => worker.call(({ host }) => host.forget(), signal)));
    await leader.bridge.call(({ bench }) => bench.forget(), signal);
    return new Crew(everyone.slice(0, size), leader, signal);
  }

  /** After a Stop: ends the workers that stay busy. The next crew waits until they have really ended. */
  interrupt(): void {
    this.quiet = this.quiet.then(async () => {
      const busy = () => [...this.workers].filter((worker) => worker.busy);
      if (busy().length > 0) await sleep(DRAIN_MS);
      await this.end(busy());
    });
  }

  /** After a failure: ends every worker, so that the next run starts from nothing. */
  reset(): void {
    this.quiet = Promise.all([this.quiet, this.end([...this.workers])]).then(() => undefined);
  }

  /** Chromium allows about 124 memories to all tabs of a site together, so an unused tab gives its share back. */
  releaseFollowers(): void {
    for (const follower of this.followers.splice(0)) follower.end();
  }

  private async end(workers: Replica[]): Promise<void> {
    const wasBusy = workers.some(({ busy }) => busy);
    for (const worker of workers) worker.end();
    if (workers.length > 0) await sleep(wasBusy ? TERMINATION_MS : DRAIN_MS);
  }

  private async startLeader(): Promise<Leader> {
    if (typeof WebAssembly === 'undefined') throw new ModuleUnavailable('this browser has WebAssembly turned off');
    for (const kernel of KERNELS.filter(({ isSupported }) => isSupported())) {
      const bridge = await this.start(kernel.name);
      if (await bridge.call(({ host }) => host.kernelsAreSound())) {
        await bridge.call((api) => api.becomeLeader());
        return { bridge, kernel, tickMs: await bridge.call(({ bench }) => bench.tickMs()) };
      }
      bridge.end();
    }
    throw new ModuleUnavailable('no field kernel passed its known-answer test');
  }

  /** False if there is no memory for it. */
  private async startFollower({ kernel }: Leader, signal: AbortSignal): Promise<boolean> {
    try {
      this.followers.push(await this.start(kernel.name, signal));
      return true;
    } catch (error) {
      if (error instanceof Error && error.name === 'RangeError') return false;
      throw error;
    }
  }

  private async start(build: string, signal?: AbortSignal): Promise<Replica> {
    const module = await compile(build);
    signal?.throwIfAborted();
    for (const worker of this.workers) if (!worker.alive) this.workers.delete(worker);
    const bridge: Replica = new Bridge(new Worker(scriptUrl(), { type: 'module' }));
    this.workers.add(bridge);
    try {
      await bridge.call((api) => api.boot(build, module), signal);
      return bridge;
    } catch (error) {
      bridge.end();
      throw error;
    }
  }
}
