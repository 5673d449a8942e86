import { AxeBuilder } from '@axe-core/playwright';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { hexToBytes } from '@noble/hashes/utils.js';
import { expect, test } from '@playwright/test';
import { groups } from 'd3-array';
import { button, downloaded, pressRun, runLink, settled } from './page.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });

/** By noble's own one-call API, which the engines do not use. */
function verifies({ sig, dst, message, publicKeys, signature }) {
  const bls = sig === 'g1' ? bls12_381.shortSignatures : bls12_381.longSignatures;
  return bls.verify(
    hexToBytes(signature),
    bls.hash(hexToBytes(message), dst),
    bls.aggregatePublicKeys(publicKeys.map(hexToBytes)),
  );
}

test('Run measures the default set-up, answers in words and hands over the result', async ({ page, baseURL }) => {
  const requested = [];
  page.on('request', (request) => requested.push(new URL(request.url()).origin));
  await page.goto('./');
  await expect(page.getByText('Kernel: relaxed SIMD')).toBeVisible();
  expect(await page.evaluate(() => window.quorumlab)).toEqual({ status: 'idle' });
  const announced = page.evaluate(
    () => new Promise((resolve) => addEventListener('quorumlab:done', ({ detail }) => resolve(detail))),
  );

  const result = await pressRun(page);
  expect(await announced).toEqual(result);
  expect(result).toMatchObject({
    format: 1,
    complete: true,
    config: { view: 'leader', n: 31, k: 21, phases: 20, seed: 1 },
  });
  expect(result.device).toMatchObject({ kernel: 'relaxed-simd', isolated: true });
  expect(result.series.map(({ engine, workers, samplesMs }) => [engine, workers, samplesMs.length])).toEqual([
    ['blst', 31, 20],
    ['noble', 31, 20],
  ]);
  expect(page.workers()).toHaveLength(31);
  expect(new Set(requested)).toEqual(new Set([baseURL]));

  await expect(region(page, 'Answer')).toContainText(/The leader needs [\d.,]+\sms per phase/);
  await expect(region(page, 'Certificate')).toContainText('96 bytes');
  await expect(region(page, 'Topology').getByRole('img')).toHaveAccessibleName(/21 votes counted, 0 bad/);
  expect(JSON.parse(await downloaded(page, button(page, 'Download JSON')))).toEqual(result);
  expect(page.url()).toContain(
    'n=31&k=21&cert=threshold&sig=g2&verify=each&signers=random&invalid=0&engines=blst,noble&phases=20&seed=1',
  );
});

test('every combination gives one valid certificate in every engine, and finds the bad signers', async ({ page }) => {
  const lists = 'topology=star,tree&cert=multisig,threshold&sig=g1,g2&verify=each,batch,optimistic&invalid=0,2';
  const { series } = await runLink(page, `${lists}&n=10&engines=blst,noble,blst-stock&phases=1`);
  const scenarios = groups(series, ({ config }) => JSON.stringify(config));
  expect(scenarios).toHaveLength(48);
  for (const [name, [first, ...others]] of scenarios) {
    const { config, certificate, blamed, signers } = first;
    expect(
      others.map((other) => other.certificate),
      name,
    ).toEqual([certificate, certificate]);
    expect(verifies(certificate), name).toBe(true);
    expect(blamed, name).toHaveLength(config.invalid);
    expect(signers, name).toHaveLength(
      config.topology === 'tree' && config.cert === 'multisig' ? 10 - config.invalid : 7,
    );
  }
});

test('too many bad votes leave no quorum and no time', async ({ page }) => {
  const { series } = await runLink(page, 'n=7&invalid=3&topology=star,tree&cert=multisig&verify=each,batch,optimistic');
  expect(series).toHaveLength(12);
  for (const one of series)
    expect(one).toMatchObject({ outcome: 'no-quorum', leaderMs: null, samplesMs: [], certificate: null });
  await expect(region(page, 'Answer')).toContainText('No quorum exists');
});

test('1024 replicas share a hundred workers, which the next run reuses', async ({ page }) => {
  const { series } = await runLink(
    page,
    'n=1024&topology=tree&fanout=32&cert=multisig&verify=batch&engines=blst&phases=1',
  );
  expect(series[0]).toMatchObject({ workers: 100, certificateBytes: 128 + 96, signers: { length: 1024 } });
  await expect(page.getByText('Followers share workers: 1024 replicas on 100')).toBeVisible();
  const before = page.workers();
  await page.getByLabel('Replicas n', { exact: true }).fill('100');
  expect((await pressRun(page)).series[0]).toMatchObject({ workers: 100, config: { n: 100, k: 67 } });
  expect(page.workers().filter((worker) => before.includes(worker))).toHaveLength(100);
  expect(page.workers()).toHaveLength(100);
});

test('an unsafe k and a tree that only relays are pointed out', async ({ page }) => {
  await page.goto('./?n=7&k=3&topology=tree');
  await expect(region(page, 'Answer')).toContainText('k = 3 is unsafe for consensus');
  await expect(region(page, 'Answer')).toContainText('does not relieve the leader');
});

test('a bad link names its parameter, runs nothing, and can be mended in the form', async ({ page }) => {
  await page.goto('./?N=<b>3</b>&phases=1&utm_source=mail&RUN=1');
  const { status, message, result } = await settled(page);
  expect([status, result]).toEqual(['error', undefined]);
  expect(message).toContain('n must be a whole number from 4 to 1024');
  await expect(page.getByRole('alert')).toContainText('it is “<b>3</b>”');
  await page.getByLabel('Replicas n', { exact: true }).fill('4');
  expect((await pressRun(page)).config).toMatchObject({ n: 4, k: 3, phases: 1 });
});

test('a sweep is set up in the form, and a pinned run is overlaid on the next', async ({ page }) => {
  await page.goto('./?cert=multisig&engines=blst&phases=2');
  await page.getByLabel('Sweep').check();
  await page.getByRole('checkbox', { name: 'Tree' }).check();
  await page.getByLabel('Replicas n', { exact: true }).fill('7, 15');
  const { series } = await pressRun(page);
  expect(
    series.map(({ config, bytesIn, measures }) => [config.topology, config.n, bytesIn, 'inner' in measures]),
  ).toEqual([
    ['star', 7, 6 * 98, false],
    ['tree', 7, 2 * 97, true],
    ['star', 15, 14 * 98, false],
    ['tree', 15, 2 * 98, true],
  ]);

  await button(page, 'Pin this run').click();
  await page.getByRole('checkbox', { name: 'Star' }).uncheck();
  await pressRun(page);
  await button(region(page, 'Scaling'), 'Show table').click();
  await expect(region(page, 'Scaling').getByRole('columnheader')).toHaveText([
    'Replicas n',
    'blst · tree (ms)',
    'blst · star · pinned (ms)',
    'blst · tree · pinned (ms)',
  ]);
});

test('charts, tables and samples export', async ({ page }) => {
  const { series } = await runLink(page, 'n=4,7&phases=3');
  const exported = (name, format) => downloaded(page, button(region(page, name), `Export as ${format}`));

  for (const name of ['Scaling', 'Where the leader’s time goes']) {
    const svg = String(await exported(name, 'SVG'));
    expect(svg).not.toMatch(/<image|NaN|undefined|font-size=""/);
    const words = [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text).join(' ');
    expect(words).toContain('noble');
    expect(words).toMatch(/cert threshold.*3 samples a series.*Chrome.*relaxed-simd kernel.*Quorumlab \d/);
    const png = await exported(name, 'PNG');
    expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(['PNG', 2100]);
  }
  expect(String(await exported('All series', 'CSV'))).toContain(`,${series[3].leaderMs.median},`);
  expect(String(await exported('All series', 'Markdown'))).toMatch(/^\| Series \| Leader \(ms\) \|/);
  expect(String(await exported('All series', 'LaTeX'))).toContain('\\begin{tabular}{lrrrrrrrrrr}');

  const [header, ...rows] = String(await downloaded(page, button(page, 'Samples as CSV')))
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows.map((row) => Number(row[header.indexOf('leader_ms')]))).toEqual(
    series.flatMap(({ samplesMs }) => samplesMs),
  );
  expect(new Set(rows.map(({ length }) => length))).toEqual(new Set([header.length]));
});

for (const [colorScheme, width] of [
  ['light', 360],
  ['dark', 1440],
] as const) {
  test(`the ${colorScheme} page is accessible and fits ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await runLink(page, 'n=4,7&topology=star,tree&cert=multisig,threshold&invalid=1&engines=blst&phases=2');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
