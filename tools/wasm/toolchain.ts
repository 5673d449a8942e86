/** Finds or installs a Rust and a clang that can build WebAssembly. Installs go to a cache outside the checkout. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type Env, probe, ROOT, run, stop } from '../shell.ts';

export const TARGET = 'wasm32-unknown-unknown';

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'quorumlab');
const PINNED = { rust: '1.96.0', llvm: '21' };
const PINNED_PREFIX = join(CACHE, `toolchain-rust${PINNED.rust}-llvm${PINNED.llvm}`);

/** The environment in which cargo, wasm-pack and wasm-bindgen all work. */
export function toolchain(): Env {
  const compilers = machineCompilers() ?? pinnedCompilers() ?? stop(installAdvice());
  const packer = probe(['wasm-pack', '--version'], compilers) ? compilers : withCrate(compilers, 'wasm-pack', '0.14.0');
  // The command line must be of the very version that the module is compiled with.
  const version = versionIn('Cargo.lock', /name = "wasm-bindgen"\s+version = "(.+)"/);
  if (probe(['wasm-bindgen', '--version'], packer) === `wasm-bindgen ${version}`) return packer;
  return withCrate(packer, 'wasm-bindgen', version, 'wasm-bindgen-cli');
}

export function versionIn(file: string, pattern: RegExp): string {
  return pattern.exec(readFileSync(join(ROOT, file), 'utf8'))?.[1] ?? stop(`${file} does not match ${pattern.source}.`);
}

function machineCompilers(): Env | undefined {
  const homebrew = process.platform === 'darwin' ? probe(['brew', '--prefix', 'llvm']) : undefined;
  const env = ['clang', ...(homebrew ? [join(homebrew, 'bin', 'clang')] : [])]
    .map((clang) => withClang(process.env, clang))
    .find((candidate) => candidate !== undefined);
  if (!env || !rustIsRecent(env)) return undefined;
  if (!rustHasTarget(env)) probe(['rustup', 'target', 'add', TARGET]);
  return rustHasTarget(env) ? env : undefined;
}

function pinnedCompilers(): Env | undefined {
  const bin = join(PINNED_PREFIX, 'bin');
  const find = (): Env | undefined => {
    const env = withClang(withPath(process.env, bin), join(bin, 'clang'));
    return env && rustHasTarget(env) ? env : undefined;
  };
  const found = find();
  const conda = found ? undefined : ['micromamba', 'mamba', 'conda'].find((name) => probe([name, '--version']));
  if (!conda) return found;
  const { rust, llvm } = PINNED;
  const packages = [`rust=${rust}`, `rust-std-${TARGET}=${rust}`, 'wasm-pack', `clang=${llvm}`, `llvm-tools=${llvm}`];
  run([conda, 'create', '-y', '-p', PINNED_PREFIX, '--override-channels', '-c', 'conda-forge', ...packages]);
  return find();
}

/** Apple's clang has no WebAssembly back end, so this asks for an object file and not for a version. */
function withClang(env: Env, clang: string): Env | undefined {
  if (probe([clang, `--target=${TARGET}`, '-c', '-x', 'c', '-', '-o', '-'], env) === undefined) return undefined;
  const archiver = probe([clang, '-print-prog-name=llvm-ar'], env);
  if (!archiver || !probe([archiver, '--version'], env)) return undefined;
  return { ...env, CC_wasm32_unknown_unknown: clang, AR_wasm32_unknown_unknown: archiver };
}

function rustIsRecent(env: Env): boolean {
  const version = probe(['rustc', '--version'], env)?.split(' ')[1] ?? '0';
  return version.localeCompare(versionIn('Cargo.toml', /rust-version = "(.+)"/), 'en', { numeric: true }) >= 0;
}

function rustHasTarget(env: Env): boolean {
  return existsSync(probe(['rustc', '--print', 'target-libdir', '--target', TARGET], env) ?? '');
}

function withCrate(env: Env, program: string, version: string, crate = program): Env {
  const prefix = join(CACHE, `${program}-${version}`);
  if (!probe([join(prefix, 'bin', program), '--version'])) {
    console.error(`Installing ${program} ${version}. This takes a few minutes, once.`);
    run(
      ['cargo', 'install', crate, '--quiet', '--locked', '--version', version, '--bin', program, '--root', prefix],
      env,
    );
  }
  return withPath(env, join(prefix, 'bin'));
}

function withPath(env: Env, directory: string): Env {
  return { ...env, PATH: `${directory}${delimiter}${env.PATH ?? env.Path}` };
}

function installAdvice(): string {
  const commands: Partial<Record<NodeJS.Platform, string>> = {
    darwin: 'brew install micromamba',
    win32: 'winget install Rustlang.Rustup LLVM.LLVM',
  };
  return [
    'Quorumlab needs a recent Rust and a clang that can build WebAssembly, or micromamba to fetch them.',
    'Run this, open a new terminal and try again:',
    '',
    `    ${commands[process.platform] ?? '"${SHELL}" <(curl -L https://micro.mamba.pm)'}`,
  ].join('\n');
}
