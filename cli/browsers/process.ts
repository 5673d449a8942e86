/** A program in a scratch folder, which ends together with all that it started. */
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from './catalogue.ts';

export interface Program extends AsyncDisposable {
  /** Once it has ended: how, and the last that it wrote. */
  ending(): string | undefined;
}

const GRACE_MS = 1500;
const KEPT_CHARACTERS = 500;

export function startProgram(commandIn: (scratch: string) => Command): Program {
  const scratch = mkdtempSync(join(tmpdir(), 'quorumlab-'));
  const [program, ...args] = commandIn(scratch);
  const folders = ['TMPDIR', 'XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'].map((name) => [name, scratch]);
  const env = { ...process.env, ...Object.fromEntries(folders) };
  // Detached, it leads a process group, and one signal reaches all its children.
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });

  let ending: string | undefined;
  let output = '';
  child.stderr.on('data', (chunk: Buffer) => (output = (output + chunk.toString()).slice(-KEPT_CHARACTERS)));
  child.on('error', ({ message }) => (ending = message));
  child.on('exit', (code, signal) => (ending = signal ? `signal ${signal}` : `exit status ${code}`));

  return {
    ending: () => ending && [ending, output.trim()].filter(Boolean).join('; it last wrote: '),
    async [Symbol.asyncDispose]() {
      if (child.pid !== undefined) await endGroup(child.pid);
      child.stderr.destroy();
      await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function endGroup(leader: number): Promise<void> {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
    return;
  }
  const deadline = Date.now() + GRACE_MS;
  signalGroup(leader, 'SIGTERM');
  while (signalGroup(leader, 0) && Date.now() < deadline) await sleep(50);
  signalGroup(leader, 'SIGKILL');
}

/** False if the group has no process left. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}
