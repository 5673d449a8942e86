import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** One build of the core: the flags for rustc, and those for the C compiler that builds blst. */
export interface KernelSet {
  readonly name: string;
  readonly rustflags: readonly string[];
  readonly cflags: readonly string[];
}

const header = resolve(import.meta.dirname, '../../crates/field/include/overrides.h');

// Cargo rebuilds blst when its flags change, but knows nothing of the header, so its digest goes into the flags.
const digest = createHash('sha256').update(readFileSync(header)).digest('hex').slice(0, 16);
const cflags = ['-include', header, '-std=gnu17', '-fms-extensions', `-DOVERRIDES_DIGEST=${digest}`];

/** The builds that `workers/engines/kernels.ts` chooses from. */
export const KERNEL_SETS: readonly KernelSet[] = [
  { name: 'relaxed-simd', rustflags: ['-Ctarget-feature=+simd128,+relaxed-simd'], cflags },
  { name: 'portable', rustflags: [], cflags },
];
