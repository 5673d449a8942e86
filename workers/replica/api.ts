/** All that a worker answers to. */
import type { Bench } from './bench.ts';
import { Host } from './host.ts';

export class ReplicaApi {
  /** Set by `boot`, which is every worker's first call. */
  host!: Host;
  /** Set by `becomeLeader`. */
  bench!: Bench;

  async boot(build: string, module: WebAssembly.Module): Promise<void> {
    this.host = await Host.start(build, module);
  }

  async becomeLeader(): Promise<void> {
    const { Bench } = await import('./bench.ts');
    this.bench = new Bench(this.host);
  }
}
