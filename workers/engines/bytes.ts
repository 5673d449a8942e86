import type { Bytes } from './scheme.ts';

/** Copies, not views: posting a view to a worker would clone the whole buffer behind it. */
export function chunks(bytes: Bytes, size: number): Bytes[] {
  return Array.from({ length: bytes.length / size }, (_, i) => bytes.slice(i * size, (i + 1) * size));
}
