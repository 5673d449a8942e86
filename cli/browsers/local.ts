/** An installed browser, with no driver and no debugger to slow it down: the page reports to the server itself. */
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import express, { type Router } from 'express';
import { Failure } from '../failure.ts';
import { DIST } from '../site.ts';
import { type BrowserName, BROWSERS, requireBrowser } from './catalogue.ts';
import { startProgram } from './process.ts';
import { type PageState, POLL_MS, READ_STATE, type Tab } from './tab.ts';

/** A tab can crash while its browser lives on, and then only its silence tells. */
const SILENCE_MS = 60_000;

export function openLocally(browser: BrowserName, url: string, flags: readonly string[], routes: Router): Tab {
  const executable = requireBrowser(browser);
  let state: PageState = {};
  let heardAt = Date.now();
  addReporter(routes, (report) => {
    state = report;
    heardAt = Date.now();
  });
  const program = startProgram((profile) => [...BROWSERS[browser].command(executable, profile), ...flags, url]);
  return {
    async read() {
      const ending = program.ending();
      if (ending) throw new Failure(`${browser} ended before the run did (${ending}).`);
      if (Date.now() - heardAt > SILENCE_MS) {
        throw new Failure(
          `The page in ${browser} has been silent for ${SILENCE_MS / 1000} s. Its tab may have crashed.`,
        );
      }
      return state;
    },
    [Symbol.asyncDispose]: () => program[Symbol.asyncDispose](),
  };
}

function addReporter(routes: Router, onReport: (state: PageState) => void): void {
  const inbox = randomUUID();
  const script = `(async () => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, ${POLL_MS}));
      const headers = { 'Content-Type': 'application/json' };
      await fetch('${inbox}', { method: 'POST', headers, body: JSON.stringify(${READ_STATE}) }).catch(() => {});
    }
  })();`;
  const page = readFileSync(join(DIST, 'index.html'), 'utf8').replace('</body>', '<script src="report.js"></script>$&');
  routes.get('/', (_request, response) => void response.type('html').send(page));
  routes.get('/report.js', (_request, response) => void response.type('js').send(script));
  routes.post(`/${inbox}`, express.json({ limit: '200mb' }), (request, response) => {
    onReport(request.body);
    response.sendStatus(204);
  });
}
