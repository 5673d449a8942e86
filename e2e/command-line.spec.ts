import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { FIXTURE, result, test } from './command.ts';

/** With an interval of ±5%. */
function timed(label, ms) {
  const report = result(label);
  for (const series of report.series) series.leaderMs = { median: ms, ci95: [0.95 * ms, 1.05 * ms] };
  return report;
}

test('the gate fails only when a whole interval passes the bound, and never passes for want of data', async ({
  cli,
}) => {
  const gate = async (report) =>
    (await cli.run('compare', cli.file('a', timed('A', 100)), cli.file('b', report), '--fail-slower', '10%')).status;
  expect(await gate(timed('B', 50))).toBe(0);
  expect(await gate(timed('B', 115))).toBe(0);
  expect(await gate(timed('B', 120))).toBe(1);
  const [short, single] = [timed('B', 100), timed('B', 100)];
  short.series.pop();
  single.series[0].leaderMs.ci95 = null;
  expect([await gate(short), await gate(single)]).toEqual([2, 2]);
});

test('compare takes configs on one device, but not on two', async ({ cli }) => {
  const other = (label) => {
    const report = result(label);
    for (const { config } of report.series) config.n = 5;
    return cli.run('compare', FIXTURE, cli.file('other', report));
  };
  expect((await other('Format 1')).stdout).toMatch(/Configs on one device[^]*n=5/);
  expect(await other('Phone')).toMatchObject({ status: 2, stderr: expect.stringContaining('shares neither') });
});

test('a label cannot command the terminal', async ({ cli }) => {
  const { stdout } = await cli.run('compare', FIXTURE, cli.file('b', result('\x1b[2J\nB')));
  expect(stdout).toContain('\\u001b[2J\\u000aB');
});

test('verify tells valid, conditional, invalid and unreadable apart', async ({ cli }) => {
  const good = result().series.find(({ certificate }) => certificate.proofs).certificate;
  const verify = async (change) => {
    const { status, stdout, stderr } = await cli.run('verify', cli.file('certificate', { ...good, ...change }));
    return `${status} ${stdout}${stderr}`;
  };
  expect(await verify({ signature: `0x${good.signature.toUpperCase()}` })).toMatch(/^0 .*valid, with 3 keys/);
  expect(await verify({ proofs: undefined })).toMatch(/^0 .*proven elsewhere/);
  expect(await verify({ message: '00' })).toMatch(/^1 .*does not match/);
  expect(await verify({ proofs: good.proofs.toReversed() })).toMatch(/^1 .*does not prove/);
  expect(await verify({ publicKeys: ['c0'.padEnd(96, '0')], signature: 'c0'.padEnd(192, '0') })).toMatch(
    /^1 .*identity/,
  );
  expect(await verify({ publicKeys: [`${'80'.padEnd(94, '0')}04`] })).toMatch(/^1 .*subgroup/);
  expect(await verify({ signature: 'xyz' })).toMatch(/^2 .*signature must be hex/);
});

test('bad usage exits with 2, and help with 0', async ({ cli }) => {
  const runs = [
    ['--help'],
    ['run', '--help'],
    ['walk'],
    ['run', '--repeat', '0'],
    ['verify', 'missing'],
    ['serve', '--host', '::1'],
  ];
  const ended = await Promise.all(runs.map((args) => cli.run(...args)));
  expect(ended.map(({ status }) => status)).toEqual([0, 0, 2, 2, 2, 2]);
});

test('the tarball installs and serves outside the checkout', async ({ cli }) => {
  const npm = (args, cwd) => execFileSync('npm', ['--silent', ...args], { cwd, encoding: 'utf8' }).trim();
  const tarball = npm(['pack', '--ignore-scripts', '--pack-destination', cli.folder]);
  npm(['install', '--offline', '--no-audit', '--prefix', cli.folder, `./${tarball}`], cli.folder);
  const server = cli.start(['serve', '--port', '0'], { PATH: '' }, join(cli.folder, 'node_modules/.bin/quorumlab'));
  const response = await fetch(await server.printed(/(http:\/\/127\.0\.0\.1:\d+\/)\n/));
  expect(response.headers.get('Cross-Origin-Embedder-Policy')).toBe('require-corp');
  expect(await response.text()).toContain('<title>Quorumlab');
});

test('verify checks the certificates of every launch', async ({ cli }) => {
  const corrupt = result();
  corrupt.series[0].certificate.message = '00';
  const { status, stdout } = await cli.run('verify', cli.file('repeated', { ...result(), launches: [corrupt] }));
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^Launch 1, series 1 .*invalid/m)]);
});
