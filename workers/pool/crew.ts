/** The workers of one run, and which of them hosts which replica. Calls fail as soon as the run is stopped. */
import { group } from 'd3-array';
import type { ReplicaApi } from '../replica/api.ts';
import type { Bench } from '../replica/bench.ts';
import type { Host } from '../replica/host.ts';
import type { Bridge, Remote } from './bridge.ts';

export class Crew {
  /** The first worker is the leader's. */
  constructor(
    private readonly workers: readonly Bridge<ReplicaApi>[],
    readonly platform: { kernel: { name: string }; tickMs: number },
    private readonly signal: AbortSignal,
  ) {}

  get size(): number {
    return this.workers.length;
  }

  /** Runs in the leader's worker. */
  leader<T>(request: (api: { host: Remote<Host>; bench: Remote<Bench> }) => Promise<T>): Promise<T> {
    return this.workers[0]!.call(request, this.signal);
  }

  /** One request to each worker that hosts any of the replicas, on all cores, with the ids that it hosts. */
  async each(
    replicas: readonly number[],
    request: (host: Remote<Host>, ids: number[]) => Promise<void>,
  ): Promise<void> {
    const hosted = group(replicas, (id) => (id === 0 ? 0 : 1 + ((id - 1) % (this.size - 1))));
    // The lanes draw from one queue. A hundred busy workers would be no faster, and would starve the page.
    const queue = hosted.entries();
    const lane = async () => {
      for (const [index, ids] of queue) await this.workers[index]!.call(({ host }) => request(host, ids), this.signal);
    };
    await Promise.all(Array.from({ length: 2 * navigator.hardwareConcurrency }, lane));
  }

  /** As `each`, for requests that have one answer for each replica. */
  async gather<T>(
    replicas: readonly number[],
    request: (host: Remote<Host>, ids: number[]) => Promise<T[]>,
  ): Promise<Map<number, T>> {
    const answers = new Map<number, T>();
    await this.each(replicas, async (host, ids) => {
      (await request(host, ids)).forEach((answer, i) => answers.set(ids[i]!, answer));
    });
    return answers;
  }
}
