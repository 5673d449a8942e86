/** Compiles the core into workers/engines/wasm/<build>/. */
import { join } from 'node:path';
import { ROOT, run } from '../shell.ts';
import { builds } from './builds.ts';
import { toolchain } from './toolchain.ts';

for (const { name, cargoArgs, env } of builds(toolchain())) {
  console.error(`Building the ${name} module`);
  const output = ['--out-dir', join(ROOT, 'workers/engines/wasm', name), '--out-name', 'bls', '--no-pack'];
  const options = ['--target', 'web', '--mode', 'no-install', ...output];
  run(['wasm-pack', '--quiet', 'build', 'crates/bls-wasm', ...options, '--', ...cargoArgs], env);
}
