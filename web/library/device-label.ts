/** The name that the visitor gave this device, which its later runs carry. */
import type { Report } from '../../workers/results/schema.ts';
import { relabel } from '../../workers/results/summary.ts';
import { Store } from '../app/store.ts';
import { deviceMemory } from '../app/tab-memory.ts';

const memory = deviceMemory<string>('label');

export const deviceLabel = new Store(memory.read() ?? '');
deviceLabel.subscribe(() => memory.write(deviceLabel.get()));

export function labelled<Run extends Report>(run: Run): Run {
  return deviceLabel.get() ? relabel(run, deviceLabel.get()) : run;
}
