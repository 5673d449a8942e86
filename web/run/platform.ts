/** The page's workers, and what the first of them found out about this device. */
import { type Leader, Pool } from '../../workers/pool/pool.ts';
import { Store } from '../app/store.ts';

export const pool = new Pool();

export const platform = new Store<Pick<Leader, 'kernel' | 'tickMs'> | undefined>(undefined);

/** A failure is left for Run to meet again and report. */
export function probePlatform(): void {
  pool.leader().then(
    (leader) => platform.set(leader),
    () => undefined,
  );
}

probePlatform();
