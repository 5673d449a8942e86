/** Measures the Compare view's reference runs again, in the named browsers or in all three. Keep the machine quiet. */
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { BROWSER_NAMES } from '../cli/browsers/catalogue.ts';
import { runInBrowser } from '../cli/browsers/run.ts';
import { relabel, summaryOf } from '../workers/results/summary.ts';
import { ROOT, run } from './shell.ts';

const NAMES = { chromium: 'Chromium', firefox: 'Firefox', webkit: 'WebKitGTK' };
const QUERIES = ['view=standard', 'view=leader'];

const asked = process.argv.slice(2);
const processor = cpus()[0]!
  .model.replaceAll(/\((R|TM)\)| (CPU|Processor|\d+-Core)| @.*/gi, '')
  .trim();

for (const browser of BROWSER_NAMES.filter((name) => asked.length === 0 || asked.includes(name))) {
  const summaries = [];
  for (const query of QUERIES) {
    console.error(`Running ${query} in ${browser}`);
    summaries.push(
      summaryOf(relabel(await runInBrowser({ browser, query }), `${NAMES[browser]} reference, ${processor}`)),
    );
  }
  const path = join(ROOT, 'web/compare/references', `${browser}.json`);
  writeFileSync(path, JSON.stringify(summaries));
  run(['npx', 'prettier', '--write', '--log-level', 'warn', path]);
}
