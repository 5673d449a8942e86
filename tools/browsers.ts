/** Installs browsers with their drivers. It acts only on Debian, as root. */
import { existsSync, readFileSync } from 'node:fs';
import { type BrowserName, BROWSERS } from '../cli/browsers/catalogue.ts';
import { probe, run } from './shell.ts';

/** False where it may not install. */
export function installOnDebian(names: readonly BrowserName[]): boolean {
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return false;
  const missing = names
    .flatMap((name) => BROWSERS[name].debianPackages)
    .filter((name) => probe(['dpkg-query', '-W', '-f=${db:Status-Status}', name]) !== 'installed');
  if (missing.length > 0) {
    run(['apt-get', 'update']);
    run(['apt-get', 'install', '-y', ...missing], { ...process.env, DEBIAN_FRONTEND: 'noninteractive' });
  }
  return true;
}
