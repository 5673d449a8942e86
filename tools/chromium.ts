/** Finds a Chromium for Playwright, and installs one if there is none. */
import { chromium } from '@playwright/test';
import { findBrowser, findProgram } from '../cli/browsers/catalogue.ts';
import { installOnDebian } from './browsers.ts';
import { run, stop } from './shell.ts';

export function chromiumPath(): string {
  return installed() ?? install() ?? stop('No Chromium was found. Install one, or set CHROMIUM to its path.');
}

function installed(): string | undefined {
  return findBrowser('chromium') ?? findProgram([chromium.executablePath()]);
}

function install(): string | undefined {
  if (!installOnDebian(['chromium'])) run(['npx', 'playwright', 'install', 'chromium']);
  return installed();
}
