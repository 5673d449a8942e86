import { expect, test } from 'vitest';
import { lanHost, publicAddress } from './address.ts';

const at = (address, internal = false) => [{ family: 'IPv4', address, internal }];

test('the link names a physical network, and never this machine alone', () => {
  const lo = at('127.0.0.1', true);
  expect(lanHost({ lo, docker0: at('172.17.0.1'), wlan0: at('192.0.2.7') })).toBe('192.0.2.7');
  expect(lanHost({ lo, eth0: at('169.254.3.4') })).toBeUndefined();
});

test.each(['localhost', 'a.localhost', '127.1', '0.0.0.0', '[::1]', '[::ffff:127.0.0.1]'])('%s is refused', (host) => {
  expect(() => publicAddress('0.0.0.0', 80, new URL(`https://${host}/`))).toThrow('other devices');
});

test('a proxy’s path ends in a slash, so that relative requests stay under it', () => {
  expect(publicAddress('127.0.0.1', 80, new URL('https://example.edu/lab'))).toBe('https://example.edu/lab/');
});
