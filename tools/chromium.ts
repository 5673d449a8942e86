/** Finds a Chromium for Playwright, and installs one if there is none. */
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { run, stop } from './shell.ts';

export function chromiumPath(): string {
  return installed() ?? install() ?? stop('No Chromium was found. Install one, or set CHROMIUM to its path.');
}

function installed(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => ['chromium', 'google-chrome'].map((name) => join(directory, name)));
  return process.env.CHROMIUM ?? [chromium.executablePath(), ...onPath].find((path) => existsSync(path));
}

function install(): string | undefined {
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebian && process.getuid?.() === 0) {
    run(['apt-get', 'update']);
    run(['apt-get', 'install', '-y', 'chromium'], { ...process.env, DEBIAN_FRONTEND: 'noninteractive' });
  } else {
    run(['npx', 'playwright', 'install', 'chromium']);
  }
  return installed();
}
