import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { BROWSER_NAMES, findBrowser, findProgram, withDisplay } from '../cli/browsers/catalogue.ts';
import { startProgram } from '../cli/browsers/process.ts';
import { freePort, plainHost, test } from './command.ts';

const SMOKE = 'n=4&phases=2';
const SEEN_AS = { chromium: /Chrom|Edge/, firefox: /Firefox/, webkit: /WebKit|Safari/ };
const DRIVERS = { chromium: 'chromedriver', firefox: 'geckodriver', webkit: 'WebKitWebDriver' };

const needs = (...programs) =>
  test.skip(!programs.every(Boolean) && !process.env.QUORUMLAB_REQUIRE_BROWSERS, 'not installed');

async function smoke(cli, browser, ...options) {
  const { status, stdout, stderr } = await cli.run('run', SMOKE, '--browser', browser, '--json', ...options);
  expect(status, stderr).toBe(0);
  const result = JSON.parse(stdout);
  expect(result.device).toMatchObject({ browser: expect.stringMatching(SEEN_AS[browser]), isolated: true });
  expect((await cli.run('verify', cli.file('result.json', stdout))).stdout).toMatch(
    /blst\): valid.*\n.*noble\): valid/,
  );
  return result;
}

for (const browser of BROWSER_NAMES) {
  test(`a run in ${browser} makes valid certificates`, async ({ cli }) => {
    needs(findBrowser(browser));
    await smoke(cli, browser);
  });

  test(`--webdriver drives ${DRIVERS[browser]}`, async ({ cli }) => {
    needs(findBrowser(browser), findProgram([DRIVERS[browser]]));
    const port = await freePort();
    const command = [DRIVERS[browser], `--port=${port}`];
    await using driver = startProgram(() => (browser === 'webkit' ? withDisplay(command) : command));
    const endpoint = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${endpoint}/status`)).toPass();
    // On this host only the service worker can isolate the page.
    await using host = await plainHost();
    await smoke(cli, browser, '--webdriver', endpoint, '--page', host.url);
    expect(driver.ending()).toBeUndefined();
  });
}

test.describe('with Chromium', () => {
  test.beforeEach(() => needs(findBrowser('chromium')));

  test('--repeat takes each launch as one sample', async ({ cli }) => {
    const { series, launches } = await smoke(cli, 'chromium', '--repeat', '2');
    expect(new Set(launches.map(({ startedAt }) => startedAt)).size).toBe(2);
    expect(series[0].samplesMs).toEqual(launches.map((launch) => launch.series[0].leaderMs.median));
  });

  test('a bad query is bad usage', async ({ cli }) => {
    expect(await cli.run('run', 'n=3')).toMatchObject({ status: 2, stderr: expect.stringContaining('n must be') });
  });

  for (const ending of ['a crash', 'an interruption']) {
    test(`${ending} is a clear error, and leaves nothing behind`, async ({ cli }) => {
      // The profile's path lies in the test's folder, and so marks the processes that it started.
      const processes = () =>
        execFileSync('ps', ['-eww', '-o', 'pid=,args='])
          .toString()
          .split('\n')
          .filter((line) => line.includes(cli.folder));
      const run = cli.start(['run', 'n=4&phases=1000', '--browser', 'chromium'], { TMPDIR: cli.folder });
      await run.printed(/Running/, 'stderr');
      if (ending === 'a crash') process.kill(parseInt(processes().find((line) => line.includes('run=1'))), 'SIGKILL');
      const { status, stderr } = await (ending === 'a crash' ? run.ended : run.stop('SIGINT'));
      expect([status, stderr]).toEqual([
        1,
        expect.stringMatching(ending === 'a crash' ? /ended before the run did/ : /Interrupted/),
      ]);
      await expect.poll(processes).toEqual([]);
      expect(readdirSync(cli.folder)).toEqual([]);
    });
  }
});

test('a missing browser is a clear error', async ({ cli }) => {
  const { status, stderr } = await cli.start(['run', '--browser', 'firefox'], { FIREFOX: 'no-such-browser' }).ended;
  expect([status, stderr]).toEqual([1, 'FIREFOX is set to no-such-browser, which is not a program.\n']);
});
