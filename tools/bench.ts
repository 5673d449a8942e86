/** Sets blst against mcl-wasm and native blst, in the named browsers or in all three. Keep the machine quiet. */
import { cpus } from 'node:os';
import { BROWSER_NAMES } from '../cli/browsers/catalogue.ts';
import { runInBrowser } from '../cli/browsers/run.ts';
import { printTable, progressLine, say, warn } from '../cli/terminal.ts';
import { deviceInWords } from '../web/export/caption.ts';
import type { AnyResult } from '../workers/experiments/result.ts';
import { nativeTimes } from './bench/native.ts';
import { growthTable, operationTable, phaseTable } from './bench/tables.ts';
import { stop } from './shell.ts';

const SIZES = [4, 16, 64, 256, 1024];
const SAMPLES = 9;

const PHASE = 'view=leader&cert=threshold&sig=g2,g1&verify=each,batch,optimistic&workers=4';
const QUERIES = {
  Operations: `view=signatures&sig=g2,g1&n=${SIZES.join()}&phases=${SAMPLES}`,
  'Small committees': `${PHASE}&n=7,63&phases=15`,
  'Large committees': `${PHASE}&n=100,1024&phases=6`,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BROWSER_NAMES.some((known) => known === name));
if (unknown) stop(`There is no browser named ${unknown}. Choose from ${BROWSER_NAMES.join(', ')}.`);

// A browser has its own process group, so an interruption has to close it.
const interruption = new AbortController();
process.once('SIGINT', () => interruption.abort());

warn('Timing native blst');
const native = nativeTimes(SAMPLES, SIZES);

for (const browser of BROWSER_NAMES.filter((name) => asked.length === 0 || asked.includes(name))) {
  const results: AnyResult[] = [];
  for (const [title, query] of Object.entries(QUERIES)) {
    const { update: onProgress, end } = progressLine(`${title} in ${browser}`);
    const launch = { browser, query: `${query}&engines=blst,mcl`, signal: interruption.signal, onProgress };
    results.push(await runInBrowser(launch).finally(end));
  }
  const series = results.flatMap((result) => result.series);
  say(`${cpus()[0]?.model.trim()}. ${deviceInWords(results[0]!.device)} Medians, with 95% intervals.`);
  for (const table of [operationTable(series, browser, native), phaseTable(series, browser), growthTable(series)]) {
    say('');
    printTable(table);
  }
  say('');
}
