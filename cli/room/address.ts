import { networkInterfaces } from 'node:os';
import { isLoopback } from '../../web/share/loopback.ts';
import { UsageError } from '../failure.ts';

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|tailscale|wg)/i;

export const isWildcard = (host: string) => host === '0.0.0.0' || host === '::';

/** The address of a physical network, where there is a choice. */
export function lanHost(interfaces = networkInterfaces()): string | undefined {
  return Object.entries(interfaces)
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    ?.address;
}

export const urlOf = (host: string, port: number) =>
  new URL(`http://${host.includes(':') ? `[${host}]` : host}:${port}/`);

/** Where students find the page. It goes into a QR code, so it is never a loopback address. */
export function publicAddress(host: string, port: number, publicUrl: URL | undefined): string {
  const { hostname, origin, pathname } = publicUrl ?? urlOf(isWildcard(host) ? (lanHost() ?? 'localhost') : host, port);
  if (!isLoopback(hostname)) return origin + pathname.replace(/\/?$/, '/');
  throw new UsageError(
    publicUrl
      ? `--public-url must be an address that other devices can open, and ${hostname} is not.`
      : 'The room would have no address that other devices can open. Join a network, or give --public-url.',
  );
}
