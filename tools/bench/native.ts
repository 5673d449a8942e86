/** The ceiling: the same Rust core on blst's own assembly. */
import * as z from 'zod/mini';
import { type Estimate, summarise } from '../../workers/measure/statistics.ts';
import { canonical } from '../../workers/results/summary.ts';
import { probe, run, stop } from '../shell.ts';
import { toolchain } from '../wasm/toolchain.ts';

const EXAMPLE = ['--quiet', '--locked', '--release', '-p', 'quorumlab-bls', '--example', 'ceiling'];

const line = z.object({ config: z.unknown(), samplesMs: z.array(z.number()) });

/** Times by the canonical form of their task. */
export function nativeTimes(samples: number, sizes: readonly number[]): Map<string, Estimate> {
  const env = toolchain();
  run(['cargo', 'build', ...EXAMPLE], env);
  const output = probe(['cargo', 'run', ...EXAMPLE, '--', ...[samples, ...sizes].map(String)], env);
  const tasks = (output ?? stop('The native benchmark failed.'))
    .split('\n')
    .map((text) => line.parse(JSON.parse(text)));
  return new Map(tasks.map(({ config, samplesMs }) => [canonical(config), summarise(samplesMs)]));
}
