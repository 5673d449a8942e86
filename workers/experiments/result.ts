/** The result file, format 1. docs/results.md describes it; released fields keep their meaning. */
import type { EngineName } from '../engines/catalogue.ts';
import type { Placement } from '../engines/scheme.ts';
import { PARTS } from '../measure/breakdown.ts';
import type { Device } from '../measure/device.ts';
import type { Summary } from '../measure/statistics.ts';
import type { Task } from '../replica/operations/catalogue.ts';
import type { Scenario } from './leader/scenario.ts';
import type { Setting } from './parameters.ts';

export interface Result<Kind extends AnySeries = Series> {
  format: 1;
  startedAt: string;
  /** False while the run goes on, and if it was stopped or failed. */
  complete: boolean;
  config: Readonly<Record<string, Setting>>;
  device: Device;
  series: Kind[];
  /** Of a complete standard run: certificates a second. */
  score?: Summary;
}

export const MEASURES = [...PARTS, 'certificate', 'sign', 'inner', 'criticalPath', 'totalCpu'] as const;
export type MeasureName = (typeof MEASURES)[number];

export interface Measure extends Summary {
  samplesMs: number[];
}

export interface Series {
  kind: 'leader';
  scheme: 'bls12-381';
  engine: EngineName;
  config: Scenario;
  workers: number;
  outcome: 'certified' | 'no-quorum';
  /** Null where there is no quorum. */
  leaderMs: Summary | null;
  samplesMs: number[];
  inputsPerSample: number;
  drift: boolean;
  measures: Partial<Record<MeasureName, Measure>>;
  /** The rest describes the last phase. */
  signers: number[];
  blamed: number[];
  bytesIn: number;
  certificateBytes: number | null;
  certificate: Certificate | null;
}

export interface OperationSeries {
  kind: 'operation';
  scheme: 'bls12-381';
  engine: EngineName;
  config: Task;
  timeMs: Summary;
  samplesMs: number[];
  inputsPerSample: number;
  drift: boolean;
}

export type AnySeries = Series | OperationSeries;
export type AnyResult = Result<AnySeries>;

export const lacksQuorum = (series: AnySeries) => series.kind === 'leader' && series.outcome === 'no-quorum';

/** Hex without 0x; points are compressed. */
export interface Certificate {
  scheme: 'bls12-381';
  sig: Placement;
  dst: string;
  message: string;
  publicKeys: string[];
  proofs?: string[];
  signature: string;
}
