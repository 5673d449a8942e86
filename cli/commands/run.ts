import { type AnyResult, lacksQuorum } from '../../workers/experiments/result.ts';
import { marksOf } from '../../workers/results/comparison.ts';
import { acrossLaunches } from '../../workers/results/launches.ts';
import { relabel } from '../../workers/results/summary.ts';
import { timingsOf } from '../../workers/results/timings.ts';
import { deviceInWords } from '../../web/export/caption.ts';
import { formatEstimate } from '../../web/figures/format.ts';
import { type Launch, runInBrowser } from '../browsers/run.ts';
import { UsageError } from '../failure.ts';
import { queryIn } from '../input.ts';
import { printTable, progressLine, say, warn } from '../terminal.ts';

export interface RunOptions extends Pick<Launch, 'browser' | 'webdriver' | 'capabilities' | 'page'> {
  repeat: number;
  label?: string;
  json?: boolean;
}

export async function run(target: string, { repeat, label, json, ...browser }: RunOptions): Promise<void> {
  if (!browser.webdriver && (browser.page ?? browser.capabilities))
    throw new UsageError('--page and --capabilities need --webdriver.');
  const query = queryIn(target);
  const signal = interruption();
  const launches: AnyResult[] = [];
  for (let launch = 1; launch <= repeat; launch++) {
    const progress = progressLine(repeat > 1 ? `Launch ${launch} of ${repeat}` : 'Running');
    const result = await runInBrowser({ ...browser, query, signal, onProgress: progress.update }).finally(progress.end);
    launches.push(label ? relabel(result, label) : result);
  }
  const result = repeat > 1 ? acrossLaunches(launches) : launches[0]!;
  if (json) console.log(JSON.stringify(result, null, repeat > 1 ? 0 : 2));
  else print(result, repeat);
  const stuck = result.series.filter(lacksQuorum).length;
  if (stuck > 0) warn(`No quorum exists in ${stuck} of ${result.series.length} series, so they have no time.`);
}

/** The browser has its own process group, so a signal to this process has to be passed on by closing it. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  return controller.signal;
}

function print(report: AnyResult, launches: number): void {
  const rows = timingsOf(report).map((timing) => [timing.name, timing.timeMs, marksOf({ report, timing }).join(', ')]);
  printTable({ columns: ['Series', 'Time (ms)', 'Marks'], rows });
  if (report.score) say(`Score: ${formatEstimate(report.score)} certificates a second.`);
  say(`Medians, with 95% intervals across ${launches > 1 ? `${launches} launches` : 'the phases of one launch'}.`);
  say(deviceInWords(report.device));
}
