import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeQuery } from '../workers/experiments/parameters.ts';
import { chromiumPath } from '../tools/chromium.ts';
import { freePort, result, test } from './command.ts';
import { button } from './page.ts';

// To the browser this name is an ordinary host over plain HTTP, and so an insecure context.
test.use({
  launchOptions: { executablePath: chromiumPath(), args: ['--host-resolver-rules=MAP class.test 127.0.0.1'] },
});

async function openRoom(cli, { port, config = writeQuery(result().config) } = {}) {
  port ??= await freePort();
  const address = ['--host', '127.0.0.1', '--port', String(port), '--public-url', `http://class.test:${port}`];
  const server = cli.start(['serve', '--room', ...address, '--config', config]);
  const [students, lecturer] = [await server.printed(/Students: (\S+)\n/), await server.printed(/Lecturer: (\S+)\n/)];
  const [token, key] = [students, lecturer].map((link) => link.split('=').at(-1));
  function send(path, bearer, body, student = 0) {
    const headers = { Authorization: `Bearer ${bearer}`, 'X-Participant': String(student).padStart(32, 'x') };
    return fetch(`http://127.0.0.1:${port}/${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  }
  const post = (student, report) => send('room/results', token, { round: 1, result: report }, student);
  const labels = async () =>
    (await (await send('room/overview', key)).json()).results.map(({ device }) => device.label);
  return { server, port, students, lecturer, token, key, send, post, labels };
}

test('100 devices post at once, and none is lost, even across a crash', async ({ cli, page }) => {
  const room = await openRoom(cli);
  await page.goto(room.lecturer);
  const names = Array.from({ length: 100 }, (_, i) => `Device ${i}`);
  const reports = names.map((name, i) => result(name, 1 + i / 50));
  reports.forEach(({ device }, i) =>
    Object.assign(device, i % 4 ? { browser: `Chrome ${i}`, os: 'Android' } : { browser: 'Safari 26', os: 'iOS' }),
  );
  // Each posts twice, as after a lost answer.
  const answers = await Promise.all([...reports, ...reports].map((report, i) => room.post(i % 100, report)));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(200);
  await expect(page.getByRole('list', { name: 'Devices' })).toHaveText('100 joined0 running100 done');
  await expect(page.locator('.distribution tbody tr')).toHaveText([/^Safari on iOS25/, /^Chrome on Android75/]);
  expect(page.url()).not.toContain(room.key);

  await room.server.stop('SIGKILL');
  const file = join(cli.folder, 'quorumlab-room.jsonl');
  expect(readFileSync(file, 'utf8').trim().split('\n')).toHaveLength(101);
  appendFileSync(file, '{"round":1,"partic');
  const again = await openRoom(cli, { port: room.port });
  expect(again.students).toBe(room.students);
  await again.post(100, result('Late'));
  await again.server.stop('SIGKILL');
  expect((await (await openRoom(cli)).labels()).toSorted()).toEqual([...names, 'Late'].toSorted());
});

test('a student in an insecure context runs, agrees, is retried, and follows a new config', async ({
  cli,
  page,
  context,
}) => {
  const room = await openRoom(cli, { config: 'n=4&phases=2&engines=blst' });
  await page.goto(room.students);
  await expect(page.getByText('Your result is ready, and has not been sent.')).toBeVisible();
  expect(await page.evaluate(() => [isSecureContext, window.quorumlab.result.device.isolated])).toEqual([false, false]);
  expect(await room.labels()).toEqual([]);

  await page.route('**/room/results', (route) => route.abort(), { times: 1 });
  await page.getByLabel('Device label').fill('Back row');
  await button(page, 'Agree and share').click();
  await expect(page.getByText('The lecturer has your result.')).toBeVisible();
  expect(await room.labels()).toEqual(['Back row']);

  const lecturer = await context.newPage();
  await lecturer.goto(room.lecturer);
  await lecturer.getByText('Change the config').click();
  await lecturer.getByLabel('Replicas n').fill('5');
  await button(lecturer, 'Start a new round').click();
  await expect(lecturer.locator('.distribution select')).toContainText('n=5');
  await expect(lecturer.getByRole('list', { name: 'Devices' })).toHaveText('1 joined0 running1 done');
});

test('a room refuses what it should', async ({ cli }) => {
  const { send, post, token, key, labels } = await openRoom(cli);
  const statuses = await Promise.all([
    send('room/presence', 'wrong', { running: false }),
    send('room/results', '', { round: 1, result: result() }),
    send('room/overview', token),
    send('room/rounds', token, { query: 'n=7' }),
    send('room/rounds', key, { query: 'n=3' }),
    post(1, { ...result(), format: 2 }),
    post(1, { ...result(), config: { view: 'standard', suite: 1 } }),
    post(1, result('x'.repeat(200_000))),
    send('quorumlab-room.jsonl.keys'),
    send('..%2fpackage.json'),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([401, 401, 401, 401, 400, 400, 409, 413, 404, 404]);

  await post(1, result('Mine'));
  await post(2, result('Theirs'));
  const flood = await Promise.all(
    Array.from({ length: 130 }, () => send('room/presence', token, { running: false }, 2)),
  );
  expect(flood.some(({ status }) => status === 429)).toBe(true);
  await post(1, result('Mine again'));
  expect(await labels()).toEqual(['Mine again', 'Theirs']);
});

test('a room offers no loopback address', async ({ cli }) => {
  for (const option of [
    ['--public-url', 'https://localhost'],
    ['--host', '127.0.0.1'],
  ]) {
    expect(await cli.run('serve', '--room', ...option)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('other devices'),
    });
  }
});
