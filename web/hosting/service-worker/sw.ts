/**
 * Adds the headers that a host may lack, and serves the page offline. It is the same for every release: the page
 * comes from the network whenever that answers, and assets are named by their content. So there is no waiting
 * worker, and an update never needs to reload an open page.
 */
import type { Answer, Order, Release } from '../protocol.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build, from public/_headers. */
declare const PAGE_HEADERS: Record<string, string>;

const PAGE = self.registration.scope;
const RELEASE = `${PAGE}files.json`;
/** How long a poor connection may take before the stored page is shown. */
const PATIENCE_MS = 3000;

/** Several copies may share one origin, each under its own path. */
const openCache = () => caches.open(`quorumlab ${PAGE}`);
const stored = (url: string) =>
  openCache()
    .then((cache) => cache.match(url, { ignoreVary: true }))
    .catch(() => undefined);

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (url === PAGE || url === `${PAGE}index.html`) event.respondWith(page(event.request).then(withHeaders));
  else if (url.startsWith(`${PAGE}assets/`) || url === `${PAGE}icon.svg`)
    event.respondWith(asset(url, event).then(withHeaders));
});

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([fresh, late]).catch(() => undefined);
  return prompt && prompt.status < 500 ? prompt : ((await stored(PAGE)) ?? fresh);
}

async function asset(url: string, event: FetchEvent): Promise<Response> {
  const response = await stored(url);
  if (response) return response;
  const fresh = await fetch(url);
  // Full storage must not fail the request.
  event.waitUntil(store(url, fresh.clone()).catch(() => undefined));
  return fresh;
}

async function store(url: string, response: Response): Promise<void> {
  // Some hosts answer for a missing file with the page.
  const isStandIn = url !== PAGE && response.headers.get('Content-Type')?.includes('text/html');
  if (!response.ok || isStandIn) throw new Error(`${url} is missing.`);
  await (await openCache()).put(url, response);
}

function withHeaders(response: Response): Response {
  if (response.type === 'opaqueredirect') return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(PAGE_HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

let keeping = new AbortController();

self.addEventListener('message', (event) => {
  const order: Order = event.data;
  keeping.abort();
  keeping = new AbortController();
  if (order.kind === 'pause') return;
  // After a failure, the page asks again when it is next idle.
  const done = keep(order.entry, order.used, keeping.signal).then(
    (answer) => event.source?.postMessage(answer),
    () => undefined,
  );
  event.waitUntil(done);
});

/** The page itself is stored last, so that the offline copy is always a whole release. */
async function keep(entry: string, used: string[], signal: AbortSignal): Promise<Answer> {
  const previous: Release | undefined = await (await stored(RELEASE))?.json();
  const release: Release | undefined = await fetch(RELEASE, { cache: 'no-cache', signal }).then(
    (response) => response.json(),
    () => previous,
  );
  if (!release) throw new Error('The list of files is out of reach.');
  if (PAGE + release.entry !== entry) return 'outdated';

  const needed = [...release.core, ...release.optional.filter((path) => used.includes(PAGE + path))];
  for (const url of needed.map((path) => PAGE + path)) {
    if (!(await stored(url))) await store(url, await fetch(url, { signal }));
  }
  if (previous?.entry === release.entry) return 'kept';

  const html = await fetch(PAGE, { cache: 'no-cache', signal });
  if (!(await html.clone().text()).includes(release.entry)) throw new Error('The host is in the middle of an update.');
  await store(PAGE, html);
  await store(RELEASE, Response.json(release));
  // A tab that is still open on the previous release may need its files.
  await forgetAllBut([release, previous ?? release]);
  return 'kept';
}

async function forgetAllBut(releases: Release[]): Promise<void> {
  const cache = await openCache();
  const paths = releases.flatMap(({ core, optional }) => [...core, ...optional]);
  const wanted = new Set([PAGE, RELEASE, ...paths.map((path) => PAGE + path)]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
}
