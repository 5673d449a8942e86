/** Formats, lints and tests the crates. The kernels exist only in WebAssembly, so each build is linted too. */
import { probe, run } from './shell.ts';
import { builds } from './wasm/builds.ts';
import { TARGET, toolchain } from './wasm/toolchain.ts';

const native = toolchain();
if (!['fmt', 'clippy'].every((tool) => probe(['cargo', tool, '--version'], native))) {
  run(['rustup', 'component', 'add', 'rustfmt', 'clippy']);
}

const STRICT = ['--', '-D', 'warnings'];
run(['cargo', 'fmt', '--all', '--check'], native);
run(['cargo', 'clippy', '--quiet', '--locked', '--workspace', '--all-targets', ...STRICT], native);
for (const { cargoArgs, env } of builds(native)) {
  run(['cargo', 'clippy', '--quiet', '-p', 'quorumlab-bls-wasm', '--target', TARGET, ...cargoArgs, ...STRICT], env);
}
run(['cargo', 'test', '--locked', '--workspace'], native);
