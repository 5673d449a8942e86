import { compare as against, deviceOf } from '../../workers/results/comparison.ts';
import { readReports } from '../../workers/results/read.ts';
import type { Report } from '../../workers/results/schema.ts';
import { labelOf } from '../../workers/results/summary.ts';
import { type Timing, timingsOf } from '../../workers/results/timings.ts';
import { ratioTable, type Row } from '../../web/compare/table.ts';
import { formatEstimate } from '../../web/figures/format.ts';
import { Failure, UsageError } from '../failure.ts';
import { nameOf, readSource } from '../input.ts';
import { printTable, say, warn } from '../terminal.ts';

interface Run {
  name: string;
  report: Report;
  timings: Timing[];
}

/** The first result is the baseline. `failSlower` is in per cent. */
export async function compare(sources: string[], { failSlower }: { failSlower?: number }): Promise<void> {
  const runs: Run[] = [];
  for (const source of sources) {
    for (const report of await readSource(source, readReports)) {
      const name = `${labelOf(report)} (${nameOf(source)})`;
      const timings = timingsOf(report);
      if (!timings.some(({ engine }) => engine)) throw new UsageError(`${name} has no times to compare.`);
      runs.push({ name, report, timings });
    }
  }
  const [baseline, ...others] = [runs[0]!, ...runs.slice(1)];
  if (failSlower !== undefined) checkJudgeable(baseline, others);

  const sharing = others.filter(({ timings }) => timings.some(({ id }) => timingIn(baseline, id)));
  const differing = others.filter((run) => !sharing.includes(run));
  const stranger = differing.find(({ report }) => deviceOf(report) !== deviceOf(baseline.report));
  if (stranger) {
    throw new UsageError(
      `${stranger.name} shares neither a config and suite version nor a device with ${baseline.name}.`,
    );
  }

  const sections = sharing.length > 0 ? baseline.timings.map((timing) => byDevice(baseline, timing, sharing)) : [];
  for (const rows of sections) {
    printTable(ratioTable(rows[0]!.timing.name, rows));
    say('');
  }
  if (differing.length > 0 || others.length === 0)
    printTable(ratioTable('Configs on one device', byConfig([baseline, ...differing])));
  const { score } = baseline.report;
  if (score && sections.length === 0) say(`The baseline’s score: ${formatEstimate(score)}.`);
  say('Medians, with 95% intervals.');
  if (failSlower !== undefined) judge(sections.flat(), failSlower);
}

const timingIn = (run: Run, id: string) => run.timings.find((timing) => timing.id === id);

function byDevice(baseline: Run, subject: Timing, others: Run[]): Row[] {
  const reference = { ...baseline, timing: subject };
  const rest = others.flatMap((run) => {
    const timing = timingIn(run, subject.id);
    return timing ? [{ ...run, timing }] : [];
  });
  return against(reference, [reference, ...rest]);
}

function byConfig(runs: Run[]): Row[] {
  const entries = runs.flatMap(({ report, timings }) =>
    timings.filter(({ engine }) => engine).map((timing) => ({ report, timing, name: timing.name })),
  );
  return against(entries[0]!, entries);
}

/** A gate that passes for want of data would be no gate. */
function checkJudgeable(baseline: Run, others: Run[]): void {
  if (others.length === 0) throw new UsageError('--fail-slower needs a baseline and at least one more result.');
  for (const run of [baseline, ...others]) {
    for (const { id, name } of baseline.timings) {
      const timing = timingIn(run, id);
      if (!timing) throw new UsageError(`--fail-slower cannot judge ${run.name}: it has no time for “${name}”.`);
      if (!timing.timeMs.ci95)
        throw new UsageError(`--fail-slower cannot judge ${run.name}: “${name}” has one sample, and so no interval.`);
    }
  }
}

function judge(rows: Row[], percent: number): void {
  const slower = rows.filter(({ ratio }) => ratio?.ci95 && ratio.ci95[0] > 1 + percent / 100);
  for (const { name, timing, ratio } of slower)
    warn(`${name} takes ${formatEstimate(ratio!, '×')} as long for “${timing.name}”.`);
  if (slower.length > 0) throw new Failure(`Slower than the baseline by more than ${percent}%.`);
  say(`No interval lies wholly above +${percent}%.`);
}
