/** Has the service worker store the page and look for a newer one, but only while nothing is being timed. */
import { Store } from '../app/store.ts';
import { platform } from '../run/platform.ts';
import { runs } from '../run/runner.ts';
import { HAS_SERVICE_WORKER, serviceWorker } from './isolation.ts';
import type { Answer, Order } from './protocol.ts';

export const offlineCopy = new Store<Answer | undefined>(undefined);

/** Long enough for a link's run to have started. */
const IDLE_MS = 1000;

export function keepOfflineCopy(): void {
  if (!HAS_SERVICE_WORKER) return;
  let worker: ServiceWorker | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asked = false;
  const isRunning = () => runs.get().latest?.status === 'running';
  // oxlint-disable-next-line require-post-message-target-origin -- a service worker has no such parameter.
  const send = (order: Order) => worker?.postMessage(order);

  async function ask() {
    worker = await serviceWorker().catch(() => null);
    if (isRunning()) return;
    const entry = document.querySelector<HTMLScriptElement>('script[type=module]')!.src;
    send({ kind: 'keep', entry, used: performance.getEntriesByType('resource').map(({ name }) => name) });
    asked = true;
  }

  function review() {
    clearTimeout(timer);
    if (!isRunning()) timer = setTimeout(ask, IDLE_MS);
    else if (asked) send({ kind: 'pause' });
    asked &&= !isRunning();
  }

  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<Answer>) => offlineCopy.set(data));
  // Once the platform is known, the page has loaded its kernel.
  platform.subscribe(review);
  runs.subscribe(review);
  addEventListener('online', review);
  document.addEventListener('visibilitychange', () => document.hidden || review());
}
