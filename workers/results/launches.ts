/** One result from several launches of a browser. Launches differ more than phases do, so each counts as one sample. */
import {
  type Measure,
  MEASURES,
  type AnyResult,
  type AnySeries,
  type OperationSeries,
  type Series,
} from '../experiments/result.ts';
import { summarise } from '../measure/statistics.ts';

export interface Repeated extends AnyResult {
  /** Each launch's own result, with its raw samples. */
  launches: AnyResult[];
}

export function acrossLaunches(launches: AnyResult[]): Repeated {
  const first = launches[0]!;
  return {
    ...first,
    ...(first.score && { score: across(launches.map(({ score }) => score)) }),
    series: first.series.map((_, i) => merge(launches.map(({ series }) => series[i]!))),
    launches,
  };
}

function merge(runs: AnySeries[]): AnySeries {
  const leaders = runs.filter((run) => run.kind === 'leader');
  const merged =
    leaders.length > 0 ? mergeLeader(leaders) : mergeOperation(runs.filter((run) => run.kind === 'operation'));
  return { ...merged, drift: runs.some(({ drift }) => drift) };
}

function mergeOperation(runs: OperationSeries[]): OperationSeries {
  const { samplesMs, ...timeMs } = measure(runs.map((run) => run.timeMs));
  return { ...runs.at(-1)!, timeMs, samplesMs };
}

function mergeLeader(runs: Series[]): Series {
  const last = runs.at(-1)!;
  if (!last.leaderMs) return last;
  const { samplesMs, ...leaderMs } = measure(runs.map((run) => run.leaderMs));
  const measures = MEASURES.filter((name) => last.measures[name]).map((name) => [
    name,
    measure(runs.map((run) => run.measures[name])),
  ]);
  return {
    ...last,
    leaderMs,
    samplesMs,
    measures: Object.fromEntries(measures),
  };
}

type Medians = ({ median: number } | null | undefined)[];

const mediansOf = (estimates: Medians) => estimates.flatMap((estimate) => estimate?.median ?? []);
const across = (estimates: Medians) => summarise(mediansOf(estimates));
const measure = (estimates: Medians): Measure => ({ ...across(estimates), samplesMs: mediansOf(estimates) });
