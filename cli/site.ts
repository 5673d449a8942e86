/** The built page, over HTTP. */
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import express, { type Express, type Router } from 'express';
import { parseHeaders } from '../web/hosting/headers.ts';
import { causeOf, Failure } from './failure.ts';

/** The same from this file and from the bundle in bin/. */
export const DIST = resolve(import.meta.dirname, '../dist');

export const LOOPBACK = '127.0.0.1';

export interface Listener extends AsyncDisposable {
  port: number;
}

/** Serves dist/ and nothing else, after the given routes. */
export function site(routes?: Router, { isolated = true } = {}): Express {
  if (!existsSync(join(DIST, 'index.html'))) throw new Failure('The page is not built yet. Run `npm run build`.');
  const headers = Object.entries(parseHeaders(readFileSync(join(DIST, '_headers'), 'utf8'))).filter(
    ([name]) => isolated || !name.startsWith('Cross-Origin-'),
  );
  // In any other mode, Express answers a malformed request with a stack trace.
  const app = express().disable('x-powered-by').set('env', 'production');
  app.use((_request, response, next) => {
    response.set(Object.fromEntries(headers));
    next();
  });
  if (routes) app.use(routes);
  return app.use(express.static(DIST));
}

/** Port 0 takes any free one. */
export async function listen(app: Express, port = 0, host = LOOPBACK): Promise<Listener> {
  const server = app.listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    throw new Failure(`Cannot listen on ${host}:${port} (${causeOf(error)}). Choose another --port or --host.`);
  });
  const address = server.address();
  return {
    port: typeof address === 'object' && address ? address.port : port,
    async [Symbol.asyncDispose]() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
