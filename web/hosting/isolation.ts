/** On a host that sends no isolation headers, the service worker adds them, at the price of one reload. */
import { tabMemory } from '../app/tab-memory.ts';

export const HAS_SERVICE_WORKER = import.meta.env.PROD && 'serviceWorker' in navigator;

const PATIENCE_MS = 4000;
const reloaded = tabMemory<true>('reloaded');

export async function serviceWorker(): Promise<ServiceWorker | null> {
  await navigator.serviceWorker.register('./sw.js');
  return (await navigator.serviceWorker.ready).active;
}

/** Resolves false if the page is reloading. The address is untouched until then, so `run=1` and a fragment survive. */
export async function settleIsolation(): Promise<boolean> {
  if (crossOriginIsolated) reloaded.write(undefined);
  if (crossOriginIsolated || !HAS_SERVICE_WORKER || reloaded.read()) return true;
  // A reload that cannot be remembered could repeat for ever.
  reloaded.write(true);
  if (!reloaded.read()) return true;

  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS));
  if (!(await Promise.race([serviceWorker().catch(() => null), late]))) return true;
  location.reload();
  return false;
}
