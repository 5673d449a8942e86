import { expect } from '@playwright/test';

/** Waits until the run has ended, however it ends, and returns `window.quorumlab`. */
export async function settled(page) {
  const ended = () => ['done', 'error'].includes(window.quorumlab?.status);
  await page.waitForFunction(ended, null, { polling: 100, timeout: 0 });
  return page.evaluate(() => window.quorumlab);
}

async function resultOf(page) {
  const { status, message, result } = await settled(page);
  expect(status, message).toBe('done');
  return result;
}

/** Opens a link that runs at once, and returns its result. */
export async function runLink(page, query) {
  await page.goto(`./?${query}&run=1`);
  return resultOf(page);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Presses Run, and returns the result. */
export async function pressRun(page) {
  await button(page, 'Run').click();
  return resultOf(page);
}

export async function untilSamples(page, count) {
  await page.waitForFunction((least) => window.quorumlab.result?.series[0]?.samplesMs.length >= least, count);
}

/** Clicks, and returns the bytes of the file that this downloads. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
