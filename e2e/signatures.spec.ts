import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { button, downloaded, runLink, untilSamples } from './page.ts';

test('the Signatures view times every operation in every engine, and its result can be compared', async ({ page }) => {
  const result = await runLink(page, 'view=signatures&engines=blst,mcl&n=4,16&phases=2');
  expect(result.complete).toBe(true);
  expect(result.series).toHaveLength(2 * 2 * (7 + 2 * 5));
  for (const series of result.series) {
    expect(series).toMatchObject({ kind: 'operation', samplesMs: [expect.any(Number), expect.any(Number)] });
  }
  await expect(page.getByRole('region', { name: 'Answer' })).toContainText(/Verifying one signature takes.*mcl/);
  await expect(page.getByRole('region', { name: 'Threshold recovery, as a table' }).getByRole('row')).toHaveCount(3);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const csv = String(await downloaded(page, button(page, 'Samples as CSV')));
  expect(csv).toMatch(/^series,engine,operation,sig,n,phase,time_ms,/);
  expect(csv.trim().split('\n')).toHaveLength(1 + 2 * result.series.length);

  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(page.getByText(/This device · blst · keygen · g2 and 67 more/)).toBeVisible();
});

test('Stop keeps the samples taken so far', async ({ page }) => {
  await page.goto('./?view=signatures&engines=blst&sig=g1&n=4&phases=1000&run=1');
  await untilSamples(page, 2);
  await button(page, 'Stop').click();
  await expect(page.getByRole('status').filter({ hasText: 'Stopped' })).toBeVisible();
  const { status, result } = await page.evaluate(() => window.quorumlab);
  expect([status, result.complete, result.series.length]).toEqual(['idle', false, 12]);
});

test('mcl loads only when chosen, and makes the same certificates as blst', async ({ page, context }) => {
  const requests = [];
  context.on('request', (request) => request.url().includes('/mcl') && requests.push(request.url()));
  await runLink(page, 'n=4&phases=1&engines=blst');
  expect(requests).toEqual([]);

  const { series, device } = await runLink(page, 'n=7&phases=2&engines=blst,mcl&sig=g2,g1&verify=batch&invalid=1');
  expect(requests).not.toEqual([]);
  expect(device.versions.mcl).toMatch(/^\d+\.\d+\.\d+$/);
  const certificates = (name) => series.filter(({ engine }) => engine === name).map((one) => one.certificate.signature);
  expect(certificates('mcl')).toHaveLength(2);
  expect(certificates('mcl')).toEqual(certificates('blst'));
});
