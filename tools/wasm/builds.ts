/** The WebAssembly builds of the core: one for each kernel set, and stock blst. */
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Env, ROOT } from '../shell.ts';
import { KERNEL_SETS } from './kernel-sets.ts';

export interface Build {
  name: string;
  cargoArgs: string[];
  env: Env;
}

const SHARED_RUSTFLAGS = [
  // A hundred workers hold an instance each, and phones refuse large reservations.
  `-Clink-arg=-zstack-size=${512 << 10}`,
  `-Clink-arg=--max-memory=${128 << 20}`,
  `--remap-path-prefix=${homedir()}=~`,
];

export function builds(toolchain: Env): Build[] {
  return [...KERNEL_SETS, { name: 'stock', rustflags: [], cflags: [] }].map(({ name, rustflags, cflags }) => ({
    name,
    cargoArgs: ['--locked', ...(name === 'stock' ? [] : ['--features', 'kernels'])],
    // Both lists of flags are encoded so that a path may hold spaces.
    env: {
      ...toolchain,
      CARGO_TARGET_DIR: join(ROOT, 'target', name),
      CARGO_ENCODED_RUSTFLAGS: [...SHARED_RUSTFLAGS, ...rustflags].join('\x1f'),
      CC_SHELL_ESCAPED_FLAGS: '1',
      CFLAGS_wasm32_unknown_unknown: cflags.map((flag) => JSON.stringify(flag)).join(' '),
    },
  }));
}
