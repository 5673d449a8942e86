/** Where each browser is installed, and how to start it on a fresh profile that talks to nothing but the page. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { Failure } from '../failure.ts';
import { LOOPBACK } from '../site.ts';

export const BROWSER_NAMES = ['chromium', 'firefox', 'webkit'] as const;
export type BrowserName = (typeof BROWSER_NAMES)[number];

export type Command = [program: string, ...args: string[]];

interface Browser {
  /** Names on PATH, and full paths. */
  places: string[];
  debianPackages: string[];
  command(program: string, profile: string): Command;
}

export const CHROMIUM_FLAGS = [
  '--headless',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-dev-shm-usage',
  '--use-mock-keychain',
  // Chromium does not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export const FIREFOX_PREFERENCES = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
};

export const BROWSERS: Record<BrowserName, Browser> = {
  chromium: {
    places: [
      'chromium',
      'google-chrome',
      'chromium-browser',
      'microsoft-edge',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:/Program Files/Google/Chrome/Application/chrome.exe',
      'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
    ],
    debianPackages: ['chromium', 'chromium-driver'],
    command: (program, profile) => [
      program,
      ...CHROMIUM_FLAGS,
      `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`,
      `--user-data-dir=${profile}`,
    ],
  },
  firefox: {
    places: [
      'firefox',
      'firefox-esr',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:/Program Files/Mozilla Firefox/firefox.exe',
    ],
    debianPackages: ['firefox-esr'],
    command(program, profile) {
      const lines = Object.entries({
        ...FIREFOX_PREFERENCES,
        'network.dns.disabled': true,
        'network.proxy.type': 0,
      }).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
      writeFileSync(join(profile, 'user.js'), lines.join('\n'));
      return [program, '--headless', '--no-remote', '--profile', profile];
    },
  },
  webkit: {
    places: ['/usr/lib/x86_64-linux-gnu', '/usr/lib/aarch64-linux-gnu', '/usr/libexec', '/usr/lib'].flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'].map((version) => `${folder}/${version}/MiniBrowser`),
    ),
    debianPackages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    command: (program) => withDisplay([program]),
  },
};

/** WebKitGTK has no headless mode. */
export function withDisplay(command: Command): Command {
  if (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return command;
  const xvfb = findProgram(['xvfb-run']);
  if (!xvfb) throw new Failure('WebKit needs a display, and xvfb-run was not found. On Debian: apt install xvfb xauth');
  return [xvfb, '--auto-servernum', ...command];
}

export function findProgram(places: readonly string[]): string | undefined {
  return places.map((place) => which.sync(place, { nothrow: true })).find((path) => path !== null);
}

/** The environment variables CHROMIUM, FIREFOX and WEBKIT take the place of the search. */
export function findBrowser(name: BrowserName): string | undefined {
  const chosen = process.env[name.toUpperCase()];
  return findProgram(chosen ? [chosen] : BROWSERS[name].places);
}

export function requireBrowser(name: BrowserName): string {
  const program = findBrowser(name);
  if (program) return program;
  const variable = name.toUpperCase();
  throw new Failure(
    process.env[variable]
      ? `${variable} is set to ${process.env[variable]}, which is not a program.`
      : `${name} was not found. Install it (on Debian: apt install ${BROWSERS[name].debianPackages.join(' ')}), set ${variable} to its path, or use --webdriver.`,
  );
}
