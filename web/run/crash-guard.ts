/** Notices that the last run took the tab down with it: such a run leaves its mark behind. */
import { Store } from '../app/store.ts';
import { tabMemory } from '../app/tab-memory.ts';

const mark = tabMemory<{ workers: number }>('running');

/** The run that killed this tab, until another starts. Reloading does not clear it. */
export const crash = new Store(mark.read());

/** Marks a run as under way, and returns the way to end that. */
export function guard(workers: number): () => void {
  crash.set(undefined);
  mark.write({ workers });
  const release = () => {
    mark.write(undefined);
    removeEventListener('pagehide', release);
  };
  // Leaving on purpose fires this; a crash does not.
  addEventListener('pagehide', release);
  return release;
}
