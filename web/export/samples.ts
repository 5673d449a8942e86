/** Raw samples as tidy CSV: one header line, then one row for each phase of each series. */
import { type AnyResult, MEASURES, type OperationSeries, type Series } from '../../workers/experiments/result.ts';
import { toCsv } from './table.ts';

const snakeCase = (name: string) => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function samplesCsv({ series, config, device }: AnyResult): string {
  const rows = series.flatMap((one, index) =>
    one.samplesMs.map((_, phase) => ({
      series: index + 1,
      engine: one.engine,
      ...(one.kind === 'leader' ? leaderColumns(one, phase) : operationColumns(one, phase)),
      seed: String(config.seed),
      device: device.label,
      kernel: device.kernel,
      version: device.versions.quorumlab,
    })),
  );
  return toCsv(
    Object.keys(rows[0] ?? {}),
    rows.map((row) => Object.values(row)),
  );
}

function leaderColumns({ config: scenario, samplesMs, measures }: Series, phase: number) {
  return {
    topology: scenario.topology,
    fanout: scenario.fanout,
    n: scenario.n,
    k: scenario.k,
    cert: scenario.cert,
    sig: scenario.sig,
    verify: scenario.verify,
    signers: scenario.signers,
    invalid: scenario.invalid,
    leader_votes: scenario.leaderVotes === false ? 'FALSE' : 'TRUE',
    variant: scenario.variant ?? 'standard',
    phase: phase + 1,
    leader_ms: samplesMs[phase],
    ...Object.fromEntries(MEASURES.map((name) => [`${snakeCase(name)}_ms`, measures[name]?.samplesMs[phase]])),
  };
}

function operationColumns({ config: { operation, sig, n }, samplesMs }: OperationSeries, phase: number) {
  return { operation, sig, n, phase: phase + 1, time_ms: samplesMs[phase] };
}
