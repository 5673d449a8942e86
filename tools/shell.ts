/** Running other programs, without a shell. */
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

export type Env = NodeJS.ProcessEnv;

/** The program's output, or undefined if it is missing or fails. */
export function probe(command: readonly [string, ...string[]], env: Env = process.env): string | undefined {
  const [program, ...args] = command;
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, env, input: '', encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs the program in view of the user, and ends this process if it fails. */
export function run(command: readonly [string, ...string[]], env: Env = process.env): void {
  const [program, ...args] = command;
  const { status, error } = spawnSync(program, args, { cwd: ROOT, env, stdio: 'inherit' });
  if (status !== 0) stop(`\`${command.join(' ')}\` failed${error ? `: ${error.message}` : '.'}`);
}

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
