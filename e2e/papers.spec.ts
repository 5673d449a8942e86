import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { button, downloaded, runLink, settled } from './page.ts';

test('the thesis’s nine tables fill, and its five claims are judged', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const { series } = await runLink(page, 'view=papers&paper=brunner&phases=2&engines=blst,blst-stock');

  const tables = page.getByRole('region', { name: /^Table 5\.\d.*as a table$/ });
  await expect(tables).toHaveCount(9);
  await expect(tables.getByRole('cell', { name: '–', exact: true })).toHaveCount(0);
  await expect(tables.first().getByRole('row').nth(3)).toHaveText(
    /tree \(multisig\).*Brunner’s laptop.*3\.9.*5\.6.*8\.7.*15\.2/,
  );
  await expect(
    page.getByRole('region', { name: 'Claims' }).getByText(/^\W*(holds|does not hold|too close to call)$/),
  ).toHaveCount(6);
  await expect(page.locator('.finding', { hasText: /\d×/ })).toHaveCount(3);

  const thresholds = series.filter(({ config, engine }) => config.cert === 'threshold' && engine === 'blst');
  const unreduced = thresholds.filter(({ config }) => config.variant === 'unreduced');
  expect(unreduced).toHaveLength(8);
  for (const { config, certificate } of unreduced) {
    const reduced = thresholds.find(
      (other) => !other.config.variant && other.config.n === config.n && other.config.sig === config.sig,
    );
    expect(certificate).toEqual(reduced.certificate);
  }
  const tree = series.find(({ config }) => config.topology === 'tree' && config.n === 7);
  expect(tree.signers).toEqual([1, 2, 3, 4, 5, 6]);

  const latex = await downloaded(
    page,
    button(page.getByRole('region', { name: /^Table 5\.1/ }).first(), 'Export as LaTeX'),
  );
  expect(String(latex)).toContain('from another machine');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a paper that is not there is refused by name', async ({ page }) => {
  await page.goto('./?view=papers&paper=nakamoto&run=1');
  expect(await settled(page)).toMatchObject({
    status: 'error',
    message: expect.stringContaining('paper must be brunner'),
  });
});
