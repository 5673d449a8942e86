import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { FIXTURE, result } from './command.ts';
import { button, downloaded, runLink, settled } from './page.ts';

const file = (name, content) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
});
const pick = (page, ...files) => page.getByLabel('Result files').setInputFiles(files);
const stored = (page, count) =>
  expect(page.getByRole('heading', { name: new RegExp(`^${count} stored`) })).toBeVisible();
const row = (page, name) => page.getByRole('listitem', { name, exact: true });
const ranking = (page) => page.locator('.comparison-figure tbody tr');

test.beforeEach(({ page }) => page.goto('./?view=compare'));

test('one button scores the device, and ranks it among the reference runs', async ({ page }) => {
  await expect(ranking(page)).toHaveText([/reference/, /reference/, /reference/]);
  await expect(ranking(page).filter({ hasText: 'WebKitGTK' })).toContainText('slower kernel');
  await button(page, 'Score this device').click();
  const { score, series } = (await settled(page)).result;
  const times = series.map(({ leaderMs }) => leaderMs.median);
  expect(1000 / score.median).toBeGreaterThan(Math.min(...times));
  expect(1000 / score.median).toBeLessThan(Math.max(...times));
  await expect(page.getByRole('region', { name: 'Score' })).toContainText('95% interval');

  await page.getByLabel('Device label').fill('My laptop');
  await page.getByRole('link', { name: 'Compare with other devices' }).click();
  await expect(ranking(page)).toHaveCount(4);
  await expect(ranking(page).filter({ hasText: 'My laptop' })).toContainText('baseline');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('runs survive renaming, deleting with undo, a reload, and export then import', async ({ page }) => {
  await pick(page, file('a.json', result('A')), file('b.json', result('B', 4)));
  await row(page, 'A').getByLabel('Baseline').check();
  await expect(ranking(page)).toHaveText([/1\. A.*baseline/, /2\. B.*4\.00.*slower/]);
  await page.getByRole('radio', { name: 'Configs' }).check();
  await expect(ranking(page)).toHaveText([/· g2 ·/, /· g2 ·/]);
  await expect(page.getByText(/Left out: 7 runs of another device/)).toBeVisible();
  await row(page, 'B').getByLabel('Label').fill('Phone');
  await page.keyboard.press('Enter');
  await button(row(page, 'Phone'), 'Delete').click();
  await stored(page, 1);
  await button(page, 'Undo').click();
  await stored(page, 2);

  const exported = (await downloaded(page, button(page, 'Export all'))).toString();
  expect(JSON.parse(exported)).toEqual(expect.arrayContaining([result('A'), result('Phone', 4)]));
  await button(page, 'Delete all').click();
  await stored(page, 0);
  await pick(page, file('runs.json', exported), file('again.json', exported));
  await expect(page.getByText('Imported 2 runs. Already here: 2.')).toBeVisible();
  await page.reload();
  await expect(row(page, 'Phone')).toBeVisible();
});

test('a share link opens in another browser, and can be pasted beside a dropped file', async ({ page, browser }) => {
  await page.getByLabel('Result files').setInputFiles(FIXTURE);
  await button(row(page, 'Format 1'), 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code of this run' })).toBeVisible();
  const link = await page.getByLabel('Share link', { exact: true }).inputValue();
  expect(link.length).toBeLessThan(1000);
  const shown = await ranking(page).first().textContent();

  await using other = await browser.newPage();
  await other.goto(link);
  await expect(ranking(other)).toHaveText([shown]);

  await button(other, 'Delete all').click();
  await stored(other, 0);
  await other.evaluate(
    ([text, json]) => {
      const [clipboardData, dataTransfer] = [new DataTransfer(), new DataTransfer()];
      clipboardData.setData('text', `Mine: ${text}.`);
      dataTransfer.items.add(new File([json], 'dropped.json'));
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [link, JSON.stringify(result('Dropped'))],
  );
  await stored(other, 2);
});

test('bad files are named and change nothing, and labels stay text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await pick(page, file('a.json', [result(markup), result('=1+1', 2)]));
  await stored(page, 2);
  await pick(
    page,
    file('cut.json', readFileSync(FIXTURE, 'utf8').slice(0, 900)),
    file('new.json', [result('C'), { format: 2 }]),
  );
  await expect(page.getByRole('alert')).toContainText(/cut\.json is cut short.*new\.json is in format 2/);
  await stored(page, 2);
  await expect(ranking(page).first()).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);
  const exported = async (format) => (await downloaded(page, button(page, `Export as ${format}`))).toString();
  expect(await exported('CSV')).toMatch(/^2\. =1\+1,/m);
  expect(await exported('Markdown')).toContain('\\<img');
  expect(await exported('LaTeX')).toContain('\\textless{}img');
  expect(await exported('SVG')).toContain('&lt;img');
});

for (const [cause, sabotage] of Object.entries({
  blocked: () =>
    void (IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    }),
  full: () =>
    void (IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    }),
})) {
  test(`${cause} storage neither stops a run nor loses it silently`, async ({ page }) => {
    await page.addInitScript(sabotage);
    const finished = await runLink(page, 'n=4&phases=2&engines=blst');
    await expect(page.getByRole('alert')).toContainText(`storage is ${cause}`);
    expect(JSON.parse(await downloaded(page, button(page, 'Download unsaved runs')))).toEqual([finished]);
    await page.getByRole('link', { name: 'Compare', exact: true }).click();
    await stored(page, 1);
  });
}

test('a thousand runs draw no more than a page of them', async ({ page }) => {
  await pick(
    page,
    file(
      'many.json',
      Array.from({ length: 1000 }, (_, i) => result(`Device ${i}`, 1 + i / 100)),
    ),
  );
  await expect(page.getByText('Imported 1,000 runs.')).toBeVisible();
  await page.reload();
  await stored(page, '1,000');
  await expect(ranking(page)).toHaveCount(20);
  await expect(page.locator('.runs li')).toHaveCount(20);
  await page.getByLabel('Search runs').fill('device 777');
  await row(page, 'Device 777').getByLabel('Baseline').check();
  await expect(ranking(page)).toHaveText([/Device 777.*baseline/]);
});
