import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scoreOf, SUITE } from '../../experiments/standard/suite.ts';
import { bundles } from '../bundle.ts';
import { compare } from '../comparison.ts';
import { fragmentOf } from '../link.ts';
import { readReports } from '../read.ts';
import { canonical, summaryOf } from '../summary.ts';
import { timingsOf } from '../timings.ts';

/** Written by the first release. Never regenerate it: every later one must read it as it is. */
const text = readFileSync('e2e/fixtures/format-1.json', 'utf8');
const original = JSON.parse(text);
const read = (content) => readReports(new Blob([content]));
const edited = (change) => JSON.stringify({ ...original, ...change });

test('a format-1 file opens whole', async () => {
  const [report] = await read(text);
  expect(report).toEqual(original);
  expect(timingsOf(report).map(({ timeMs }) => timeMs)).toEqual(original.series.map(({ leaderMs }) => leaderMs));
});

test.each([
  ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['reordered keys', canonical(original)],
  ['unknown fields', text.replaceAll('"engine":', '"note": [1], "engine":')],
  ['gzip', gzipSync(text)],
])('%s changes nothing', async (_name, content) => {
  expect(canonical(summaryOf((await read(content))[0]))).toBe(canonical(summaryOf(original)));
});

test('a kind of series from a later release is kept, and not compared', async () => {
  const [report] = await read(edited({ series: [{ kind: 'later', engine: 'new', config: {} }, ...original.series] }));
  expect([report.series.length, timingsOf(report).length]).toEqual([5, 4]);
});

const bomb = gzipSync(Buffer.alloc(30e6, ' '));

test.each([
  ['is empty', ''],
  ['is not JSON', 'n,ms'],
  ['is cut short', text.slice(0, -40)],
  ['is cut short', gzipSync(text).subarray(0, 500)],
  ['is in format 2', edited({ format: 2, series: 'anything' })],
  ['larger than the limit of 20 MB', text.padEnd(20_000_001)],
  ['once it is decompressed', bomb],
  ['once it is decompressed', `#result=${bomb.toString('base64url')}`],
  ['nested more than 32', '['.repeat(1e6)],
  ['at most 4096 items', edited({ series: Array(1e6).fill(0) })],
  ['series[0].leaderMs.median must be a number', text.replace(/"median": [\d.]+/, '"median": "fast"')],
])('refused: %s', async (cause, content) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('a link carries the summary, and a cut one is refused', async () => {
  const link = `https://example.org/?view=compare${await fragmentOf(original)}`;
  expect(await read(`${link}\n${link}`)).toEqual([summaryOf(original), summaryOf(original)]);
  await expect(read(link.slice(0, -9))).rejects.toThrow('cut short');
});

test('an export past the size limit is split into files that import', async () => {
  const files = bundles(['a', 'b', 'c'].map((letter) => ({ ...original, padding: letter.repeat(8e6) })));
  expect((await Promise.all(files.map(read))).map(({ length }) => length)).toEqual([2, 1]);
});

test('two versions of the suite share no timing', () => {
  const ids = (suite) =>
    timingsOf({ ...original, config: { view: 'standard', suite }, score: original.series[0].leaderMs }).map(
      ({ id }) => id,
    );
  expect(new Set([...ids(1), ...ids(2)]).size).toBe(10);
});

test('the reference runs are of the suite as it is, so a change to it needs a new version and new references', () => {
  const [{ config, series }] = JSON.parse(readFileSync('web/compare/references/chromium.json', 'utf8'));
  expect(config).toEqual(SUITE.settings);
  expect(series.map((one) => ({ scenario: one.config, engines: [one.engine] }))).toEqual(SUITE.trials);
});

test('the score is a thousand over the geometric mean', () => {
  expect(scoreOf([{ samplesMs: [1, 2, 4] }, { samplesMs: [100, 200, 400] }]).median).toBeCloseTo(50);
});

test('a coarse clock, drift and a slower kernel are marked', () => {
  const timing = { ...timingsOf(original)[0], drift: false };
  const fine = { report: original, timing };
  const rough = {
    report: { ...original, device: { clockTickMs: 1, kernel: 'portable' } },
    timing: { ...timing, drift: true },
  };
  expect(compare(fine, [fine, rough])).toMatchObject([
    { verdict: 'baseline', marks: [] },
    { verdict: 'no measurable difference', marks: ['coarse clock', 'drift', 'slower kernel'] },
  ]);
});
