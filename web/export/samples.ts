/** Raw samples as tidy CSV: one header line, then one row for each phase of each series. */
import { MEASURES, type Result } from '../../workers/experiments/result.ts';
import { toCsv } from './table.ts';

const snakeCase = (name: string) => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function samplesCsv({ series, config, device }: Result): string {
  const rows = series.flatMap(({ engine, config: scenario, samplesMs, measures }, index) =>
    samplesMs.map((ms, phase) => ({
      series: index + 1,
      engine,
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
      leader_ms: ms,
      ...Object.fromEntries(MEASURES.map((name) => [`${snakeCase(name)}_ms`, measures[name]?.samplesMs[phase]])),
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
