import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Journal } from './journal.ts';
import { Room } from './room.ts';

test('a restart keeps the lecturer’s config, unless the command line has changed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'quorumlab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const serve = (n) => {
    const room = new Room(new Journal(join(folder, 'room.jsonl')));
    room.obeyCommand({ n });
    return room;
  };
  serve(7).startRound({ n: 15 });
  expect(serve(7).overview()).toMatchObject({ round: 2, settings: { n: 15 } });
  expect(serve(31).overview()).toMatchObject({ round: 3, settings: { n: 31 } });
});
