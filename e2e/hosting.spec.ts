import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { plainHost, test } from './command.ts';
import { button, pressRun, settled, untilSamples } from './page.ts';

const untilKept = (page) => expect(page.locator('footer')).toContainText('works offline');

test('a sub-path with no headers is isolated after one reload, keeps run=1, and then works offline', async ({
  page,
}) => {
  {
    await using host = await plainHost();
    await page.goto(`${host.url}?n=4&phases=2&engines=blst&run=1`, { waitUntil: 'commit' });
    await expect(page.locator('.run-state output')).toHaveText('Done');
    expect((await settled(page)).result.device.isolated).toBe(true);
    await untilKept(page);
    // The visit, the reload, and the copy for offline use.
    expect(host.requests.filter((path) => path === '/course/lab/')).toHaveLength(3);
    expect(new Set(host.requests.filter((path) => /\.wasm$|mcl/.test(path))).size).toBe(1);
  }
  await page.goto(new URL('?n=4&phases=2', page.url()).href);
  const { series, device } = await pressRun(page);
  expect([series.map(({ engine }) => engine), device.isolated]).toEqual([['blst', 'noble'], true]);
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect(page.getByRole('heading', { name: '2 stored runs' })).toBeVisible();
});

test('where isolation cannot be had, the page reloads once and runs', async ({ page }) => {
  await using host = await plainHost();
  await page.addInitScript(() => Object.defineProperty(window, 'crossOriginIsolated', { value: false }));
  await page.goto(`${host.url}?n=4&phases=2&engines=blst&run=1`, { waitUntil: 'commit' });
  await expect(page.locator('.run-state output')).toHaveText('Done');
  await untilKept(page);
  expect(host.requests.filter((path) => path === '/course/lab/')).toHaveLength(3);
});

test('an update waits for the run, and is taken on request', async ({ page, cli }) => {
  cpSync('dist', cli.folder, { recursive: true });
  await using host = await plainHost(cli.folder);
  await page.goto(`${host.url}?n=4&phases=1000`, { waitUntil: 'commit' });
  await untilKept(page);
  await button(page, 'Run').click();
  await untilSamples(page, 1);

  const path = (name) => join(cli.folder, name);
  const { entry } = JSON.parse(readFileSync(path('files.json'), 'utf8'));
  renameSync(path(entry), path('assets/next.js'));
  for (const name of ['index.html', 'files.json']) {
    writeFileSync(path(name), readFileSync(path(name), 'utf8').replaceAll(entry, 'assets/next.js'));
  }
  host.requests.length = 0;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await untilSamples(page, 30);
  expect(host.requests.filter((request) => !request.endsWith('sw.js'))).toEqual([]);

  await button(page, 'Stop').click();
  await button(page, 'Reload').click();
  await expect(page.locator('script[type=module]')).toHaveAttribute('src', './assets/next.js');
});

test.describe('with neither headers nor a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('the policy still forbids inline scripts', async ({ page }) => {
    await using host = await plainHost();
    await page.goto(host.url);
    await expect(button(page, 'Run')).toBeVisible();
    await expect(page.addScriptTag({ content: 'window.injected = true' })).rejects.toThrow(/Content Security Policy/);
  });
});
