import { rewrite } from '../app/route.ts';
import { tabMemory } from '../app/tab-memory.ts';
import { keyInAddress } from './request.ts';

const memory = tabMemory<string>('lecturer');
let key = memory.read();

/** Takes the key out of the address bar, which the whole class can see on the projector. */
export function takeLecturerKey(): string | undefined {
  const given = keyInAddress('lecturer');
  if (given) {
    memory.write((key = given));
    rewrite(location.search);
  }
  return key;
}
