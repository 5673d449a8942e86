/** Typed calls into one worker, which fail instead of hanging when it dies. */
import { wrap } from 'comlink';
import type { Lifeline } from './serve.ts';

/** An object as seen from another thread: every method, at any depth, returns a promise. */
export type Remote<T> = {
  [Key in keyof T]: T[Key] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : Remote<T[Key]>;
};

export class WorkerLost extends Error {
  override readonly name = 'WorkerLost';
}

/** Counted in short waits, so that a tab that slept does not blame its workers when it wakes. */
const PATIENCE = { waits: 36, ms: 5000 };

export class Bridge<Api> {
  private readonly remote: Remote<Api> & Lifeline;
  private readonly running = new Set<(reason: Error) => void>();
  private failure: Error | undefined;

  constructor(private readonly worker: Worker) {
    // oxlint-disable-next-line no-unsafe-type-assertion -- comlink's own type does not follow nested objects.
    this.remote = wrap(worker) as unknown as Remote<Api> & Lifeline;
    worker.addEventListener('error', ({ message }: Partial<ErrorEvent>) =>
      this.end(message ?? 'its script did not load'),
    );
    void this.watchLifeline();
  }

  get alive(): boolean {
    return !this.failure;
  }

  /** Whether it is still working on a call, even one that was aborted. */
  get busy(): boolean {
    return this.running.size > 0;
  }

  call<T>(request: (remote: Remote<Api>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.failure) throw this.failure;
      let waits = 0;
      const watchdog = setInterval(() => ++waits >= PATIENCE.waits && this.end('it stopped answering'), PATIENCE.ms);
      const abort = () => reject(signal?.reason);
      const settle =
        <Value>(how: (value: Value) => void) =>
        (value: Value) => {
          clearInterval(watchdog);
          signal?.removeEventListener('abort', abort);
          this.running.delete(fail);
          how(value);
        };
      const fail = settle(reject);
      this.running.add(fail);
      signal?.addEventListener('abort', abort);
      request(this.remote).then(settle(resolve), fail);
    });
  }

  end(cause = 'it was stopped'): void {
    this.failure ??= new WorkerLost(cause);
    this.worker.terminate();
    for (const fail of this.running) fail(this.failure);
  }

  /** A worker that the browser kills raises no event, but the lock that it held comes free. */
  private async watchLifeline(): Promise<void> {
    const name = `worker ${crypto.getRandomValues(new Uint32Array(4)).join()}`;
    if (await this.remote.holdLifeline(name))
      await navigator.locks.request(name, () => this.end('it ended without a word'));
  }
}
