/** A browser behind a W3C WebDriver endpoint: a driver, Selenium Grid or a device farm. */
import { causeOf, Failure } from '../failure.ts';
import { type BrowserName, CHROMIUM_FLAGS, FIREFOX_PREFERENCES } from './catalogue.ts';
import { type PageState, READ_STATE, type Tab } from './tab.ts';

export type Capabilities = Record<string, unknown>;

/** Tried in order. An endpoint takes the first that it can provide. */
const CHOICES: Record<BrowserName, Capabilities[]> = {
  chromium: [{ browserName: 'chrome', 'goog:chromeOptions': { args: CHROMIUM_FLAGS } }],
  firefox: [{ browserName: 'firefox', 'moz:firefoxOptions': { args: ['--headless'], prefs: FIREFOX_PREFERENCES } }],
  webkit: [{ browserName: 'MiniBrowser' }, { browserName: 'safari' }],
};

/** A grid may queue a new session for minutes. */
const PATIENCE_MS = { session: 300_000, command: 60_000 };

export interface Remote {
  endpoint: URL;
  /** Without it or `capabilities`, whichever browser the endpoint has. */
  browser?: BrowserName;
  /** Sent in place of the built-in ones. */
  capabilities?: Capabilities;
}

export async function openRemotely(remote: Remote, url: string, signal?: AbortSignal): Promise<Tab> {
  const { endpoint, browser, capabilities } = remote;
  const firstMatch = capabilities
    ? [capabilities]
    : browser
      ? CHOICES[browser]
      : [...Object.values(CHOICES).flat(), {}];
  // This request is never abandoned: its session would stay open with nobody to close it.
  const { sessionId } = await send<{ sessionId: string }>(endpoint, 'POST', 'session', {
    capabilities: { firstMatch },
  });
  const session = `session/${sessionId}`;
  const close = () => send<undefined>(endpoint, 'DELETE', session).catch(() => undefined);
  try {
    await send(endpoint, 'POST', `${session}/url`, { url }, signal);
  } catch (error) {
    await close();
    throw error;
  }
  const script = `return JSON.stringify(${READ_STATE})`;
  return {
    read: async (): Promise<PageState> =>
      JSON.parse(await send<string>(endpoint, 'POST', `${session}/execute/sync`, { script, args: [] }, signal)),
    [Symbol.asyncDispose]: close,
  };
}

async function send<Value>(
  endpoint: URL,
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Value> {
  const { origin, pathname, username, password } = endpoint;
  const headers = new Headers({ 'Content-Type': 'application/json' });
  // Device farms put their credentials in the URL, where fetch refuses them.
  if (username) headers.set('Authorization', `Basic ${btoa(decodeURIComponent(`${username}:${password}`))}`);
  const timeout = AbortSignal.timeout(path === 'session' ? PATIENCE_MS.session : PATIENCE_MS.command);
  const request = {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.any([timeout, signal ?? timeout]),
  };
  const response = await fetch(`${origin}${pathname.replace(/\/?$/, '/')}${path}`, request).catch((error: unknown) => {
    signal?.throwIfAborted();
    throw new Failure(`The WebDriver endpoint ${origin} did not answer (${causeOf(error)}).`);
  });
  const answer: { value?: Value & { message?: string } } | undefined = await response.json().catch(() => undefined);
  if (response.ok && answer?.value !== undefined) return answer.value;
  const cause = answer?.value?.message?.replaceAll(/\s+/g, ' ') ?? `HTTP ${response.status}, and no WebDriver answer`;
  throw new Failure(`The WebDriver endpoint ${origin} failed: ${cause}`);
}
