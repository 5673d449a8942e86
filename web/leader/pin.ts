/** The run that is overlaid on later ones. */
import type { Result } from '../../workers/experiments/result.ts';
import { Store } from '../app/store.ts';
import { tabMemory } from '../app/tab-memory.ts';

const memory = tabMemory<Result>('pinned');

export const pinned = new Store(memory.read());
pinned.subscribe(() => memory.write(pinned.get()));
