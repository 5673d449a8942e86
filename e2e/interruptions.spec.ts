/** Stop, and everything that can go wrong under a run. */
import { devices, expect, test } from '@playwright/test';
import { button, pressRun, runLink, settled, untilSamples } from './page.ts';

// A service worker would answer the requests that these tests intercept.
test.use({ serviceWorkers: 'block' });

const LONG_RUN = './?n=7&phases=1000&run=1';
const samplesIn = ({ result }) => result.series[0].samplesMs.length;
const state = (page) => page.evaluate(() => window.quorumlab);

async function runsAgain(page) {
  await page.getByText('Advanced').click();
  await page.getByLabel('Phases', { exact: true }).fill('2');
  await page.getByLabel('Replicas n', { exact: true }).fill('7');
  expect((await pressRun(page)).series.map(({ samplesMs }) => samplesMs.length)).toEqual([2, 2]);
}

/** Runs `prelude` in each worker before its own script. */
async function patchWorkers(page, prelude) {
  let started = 0;
  await page.route('**/replica.worker-*.js', async (route) => {
    const code = prelude(started++);
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${code}};${await response.text()}` });
  });
}

test('Stop keeps the samples so far, and the next run works', async ({ page }) => {
  await page.goto(LONG_RUN);
  await untilSamples(page, 2);
  await button(page, 'Stop').click();
  await expect(page.getByRole('status')).toHaveText('Stopped');
  const stopped = await state(page);
  expect(stopped).toMatchObject({ status: 'idle', result: { complete: false } });
  expect(samplesIn(stopped)).toBeGreaterThanOrEqual(2);
  await runsAgain(page);
});

test('a worker that is busy at Stop has ended before anything is timed again', async ({ page }) => {
  await page.goto(LONG_RUN);
  await untilSamples(page, 1);
  const [leader] = page.workers();
  await leader.evaluate(() => {
    performance.now = () => {
      for (;;);
    };
  });
  await page.waitForTimeout(500);
  await button(page, 'Stop').click();
  await button(page, 'Run').click();
  await page.waitForFunction(() => window.quorumlab.result);
  expect(page.workers()).not.toContain(leader);
  await untilSamples(page, 1);
});

for (const [how, kill] of [
  ['ends silently', () => void setTimeout(() => close())],
  ['throws', () => void setTimeout(() => reportError(new Error('broken')))],
] as const) {
  test(`a worker that ${how} gives a message and loses no sample`, async ({ page }) => {
    await page.goto(LONG_RUN);
    await untilSamples(page, 2);
    await page.workers()[3].evaluate(kill);
    expect(samplesIn(await settled(page))).toBeGreaterThanOrEqual(2);
    await expect(page.getByRole('alert')).toContainText("A replica's worker died");
    await runsAgain(page);
  });
}

test('running out of memory gives a message and loses no sample', async ({ page }) => {
  await page.goto(LONG_RUN);
  await untilSamples(page, 2);
  await page.workers()[0].evaluate(() => {
    performance.now = () => new ArrayBuffer(2 ** 52).byteLength;
  });
  expect(samplesIn(await settled(page))).toBeGreaterThanOrEqual(2);
  await expect(page.getByRole('alert')).toContainText('ran out of memory');
  await runsAgain(page);
});

for (const [how, answer] of [
  ['is missing', { status: 404 }],
  ['is not WebAssembly', { body: '<html>' }],
] as const) {
  test(`a module that ${how} gives a message, and the next run loads it`, async ({ page }) => {
    await page.route('**/*.wasm', (route) => route.fulfill(answer));
    await page.goto(LONG_RUN);
    expect((await settled(page)).message).toContain('The WebAssembly module did not load');
    await page.unroute('**/*.wasm');
    await runsAgain(page);
  });
}

test('followers share workers once the browser has no more memories', async ({ page }) => {
  const { series } = await runLink(page, 'n=140&workers=140&verify=optimistic&engines=blst&phases=1');
  expect(series[0].workers).toBeGreaterThanOrEqual(100);
  expect(series[0].workers).toBeLessThan(140);
  await expect(page.getByText('Followers share workers:')).toBeVisible();
});

test('a kernel that fails its known answers gives way to the next', async ({ page }) => {
  const failing = `const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, 'exports');
    Object.defineProperty(WebAssembly.Instance.prototype, 'exports', {
      get() { return { ...get.call(this), kernelsAreSound: () => 0 }; },
    })`;
  await patchWorkers(page, (index) => (index === 0 ? failing : ''));
  expect((await runLink(page, 'n=4&phases=1')).device.kernel).toBe('portable');
  await expect(page.getByText('Kernel: portable')).toBeVisible();
});

test('on a 1 ms clock a sample spans at least 50 ticks', async ({ page }) => {
  await patchWorkers(
    page,
    () => 'const fine = performance.now.bind(performance); performance.now = () => Math.floor(fine())',
  );
  const { device, series } = await runLink(page, 'n=7&topology=tree&cert=multisig&engines=blst&phases=2');
  const [{ samplesMs, inputsPerSample }] = series;
  expect(device.clockTickMs).toBe(1);
  expect(samplesMs.at(-1) * inputsPerSample).toBeGreaterThan(49.9);
});

test('a hidden tab takes no samples until it is back', async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.goto(LONG_RUN);
  await untilSamples(page, 1);
  await setHidden(true);
  await page.waitForTimeout(500);
  const before = samplesIn(await state(page));
  await page.waitForTimeout(1000);
  expect(samplesIn(await state(page))).toBe(before);
  await setHidden(false);
  await untilSamples(page, before + 1);
});

test('a run that killed the tab is not started again, but one that was reloaded is', async ({ page }) => {
  await page.addInitScript(() =>
    addEventListener('pagehide', (event) => window.crashing && event.stopImmediatePropagation()),
  );
  await page.goto('./?n=31&engines=blst&phases=1000&run=1');
  await untilSamples(page, 1);
  await page.reload();
  await untilSamples(page, 1);

  // Playwright cannot drive a tab after a real crash. What sets one apart is that the page gets no `pagehide`.
  await page.evaluate(() => (window.crashing = true));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The last run ended this tab');
  expect((await state(page)).result).toBeUndefined();
  await button(page, 'Run with 8 workers').click();
  await untilSamples(page, 1);
  expect((await state(page)).result.series[0].workers).toBe(8);
});

test.describe('on a phone', () => {
  test.use({ userAgent: devices['Pixel 7'].userAgent });

  test('a run takes eight workers unless asked for more', async ({ page }) => {
    expect((await runLink(page, 'engines=blst&phases=1')).series[0].workers).toBe(8);
    expect((await runLink(page, 'engines=blst&phases=1&workers=12')).series[0].workers).toBe(12);
  });
});
