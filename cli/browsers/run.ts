/** One run of the real page in one fresh browser. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Router } from 'express';
import type { AnyResult } from '../../workers/experiments/result.ts';
import { Failure, UsageError } from '../failure.ts';
import { listen, LOOPBACK, site } from '../site.ts';
import { type BrowserName, BROWSER_NAMES, findBrowser } from './catalogue.ts';
import { openLocally } from './local.ts';
import { POLL_MS, type Tab } from './tab.ts';
import { type Capabilities, openRemotely } from './webdriver.ts';

export interface Launch {
  /** The page's query string, such as `n=63&engines=blst`. */
  query: string;
  /** By default, the first that is installed. */
  browser?: BrowserName;
  /** False serves the page without its isolation headers, and so with the coarse clock. */
  isolated?: boolean;
  /** More arguments for an installed browser. */
  flags?: readonly string[];
  webdriver?: URL;
  capabilities?: Capabilities;
  /** A hosted copy of the page, for a remote browser that cannot reach this machine. */
  page?: URL;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

const START_MS = 60_000;

/** Whatever happens, the browser has ended by the time this settles. */
export async function runInBrowser(launch: Launch): Promise<AnyResult> {
  const { webdriver, capabilities, browser, isolated, flags = [], signal } = launch;
  // Without its service worker the page neither isolates itself nor fills a cache.
  const routes = Router().get('/sw.js', (_request, response) => void response.sendStatus(404));
  await using server = await listen(site(routes, { isolated }));

  const url = new URL(launch.page ?? `http://${LOOPBACK}:${server.port}/`);
  const parameters = [...new URLSearchParams(launch.query)].filter(([name]) => name.toLowerCase() !== 'run');
  url.search = new URLSearchParams([...parameters, ['run', '1']]).toString();

  await using tab = webdriver
    ? await openRemotely({ endpoint: webdriver, browser, capabilities }, url.href, signal)
    : openLocally(browser ?? BROWSER_NAMES.find(findBrowser) ?? 'chromium', url.href, flags, routes);
  return await follow(tab, launch);
}

async function follow(tab: Tab, { signal, onProgress, webdriver }: Launch): Promise<AnyResult> {
  const deadline = Date.now() + START_MS;
  for (;;) {
    const { status, message, refused, fraction, result } = await tab.read();
    if (result) return result;
    if (message && status !== 'running') throw new (refused ? UsageError : Failure)(message);
    if (status === 'running') onProgress?.(fraction ?? 0);
    else if (Date.now() > deadline) {
      const advice = webdriver ? ' A browser on another machine needs --page with the address of a hosted copy.' : '';
      throw new Failure(`The page started no run within ${START_MS / 1000} s.${advice}`);
    }
    await sleep(POLL_MS, undefined, { signal });
  }
}
