import { renderUnicodeCompact } from 'uqr';
import { settingsOf } from '../../web/room/protocol.ts';
import { causeOf, UsageError } from '../failure.ts';
import { queryIn } from '../input.ts';
import { isWildcard, publicAddress, urlOf } from '../room/address.ts';
import { Journal } from '../room/journal.ts';
import { loadKeys } from '../room/keys.ts';
import { Room } from '../room/room.ts';
import { roomRoutes } from '../room/routes.ts';
import { listen, LOOPBACK, site } from '../site.ts';
import { say, warn } from '../terminal.ts';

export interface ServeOptions {
  port: number;
  room?: boolean;
  host?: string;
  publicUrl?: URL;
  config?: string;
  results?: string;
}

export const RESULTS_FILE = 'quorumlab-room.jsonl';

export async function serve({ room, ...options }: ServeOptions): Promise<void> {
  if (room) {
    await serveRoom(options);
    return;
  }
  const { host, publicUrl, config, results } = options;
  if (host ?? publicUrl ?? config ?? results)
    throw new UsageError('--host, --public-url, --config and --results need --room.');
  const { port } = await listen(site(), options.port);
  say(`Quorumlab is at ${urlOf(LOOPBACK, port).href}`);
}

async function serveRoom({ port: asked, host = '0.0.0.0', publicUrl, config, results = RESULTS_FILE }: ServeOptions) {
  const { config: settings, problems } = settingsOf(queryIn(config ?? 'view=standard'));
  if (!settings) throw new UsageError(`--config: ${problems.map(({ message }) => message).join(' ')}`);
  // Refuses an unusable address before any file is made.
  publicAddress(host, asked, publicUrl);

  const { room, keys } = openRoom(results);
  const joinUrl = () => `${publicAddress(host, port, publicUrl)}?view=room#room=${keys.token}`;
  const { port } = await listen(site(roomRoutes(room, keys, joinUrl)), asked, host);
  if (!room.settings || config !== undefined) room.obeyCommand(settings);

  const local = urlOf(isWildcard(host) ? LOOPBACK : host, port);
  const { round, counts } = room.overview();
  // The light squares are the ones drawn, so a terminal is told which colours to use.
  const code = renderUnicodeCompact(joinUrl(), { border: 2 });
  console.log(process.stdout.isTTY ? code.replaceAll(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code);
  say(`Students: ${joinUrl()}`);
  say(`Lecturer: ${local.href}?view=compare#lecturer=${keys.lecturer}`);
  say(`Keep the lecturer’s link to yourself. Results go to ${results}; round ${round} has ${counts.done} so far.`);
}

function openRoom(path: string) {
  try {
    const journal = new Journal(path);
    if (journal.damagedLines.length > 0) warn(`${path}: skipped damaged lines ${journal.damagedLines.join(', ')}.`);
    return { room: new Room(journal), keys: loadKeys(`${path}.keys`) };
  } catch (error) {
    throw new UsageError(`Cannot keep the room in ${path} (${causeOf(error)}). Choose another --results.`);
  }
}
