/** Hands each finished run to the library, which loads only then. */
import type { Report } from '../../workers/results/schema.ts';
import { runs } from '../run/runner.ts';
import { Store } from './store.ts';

/** Runs that the browser would not store. They last until this tab closes. */
export const unsaved = new Store<{ reports: Report[]; cause?: string }>({ reports: [] });

export function markUnsaved(reports: Report[], error: unknown): void {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  unsaved.set({ reports: [...unsaved.get().reports, ...reports], cause: full ? 'full' : 'blocked or out of reach' });
}

export function keepFinishedRuns(): void {
  runs.subscribe(() => {
    const { status, result } = runs.get().latest ?? {};
    if (status !== 'done' || !result) return;
    import('../library/library.ts')
      .then(({ keepOwn }) => keepOwn(result))
      .catch((error: unknown) => markUnsaved([result], error));
  });
}
