/** Gathers one engine's samples of one scenario into a series of the result. */
import { bytesToHex } from '@noble/hashes/utils.js';
import { greatest, median } from 'd3-array';
import { domainTag } from '../../engines/scheme.ts';
import { PARTS } from '../../measure/breakdown.ts';
import { MIN_TICKS } from '../../measure/clock.ts';
import { drifts, summarise, widened } from '../../measure/statistics.ts';
import { decodeAggregate } from '../../quorum/wire.ts';
import type { Certificate, Measure, MeasureName, Series } from '../result.ts';
import type { Committee } from './committee.ts';
import type { Sample, Times } from './sampler.ts';
import { type Scenario, treeOf } from './scenario.ts';
import { workload } from './workload.ts';

/** To a tenth of a microsecond, far below any clock's tick. */
const rounded = (ms: number) => Math.round(ms * 1e4) / 1e4;

export class SeriesLog {
  series: Series | undefined;
  private readonly leader: number[] = [];
  private readonly measures = new Map<MeasureName, number[]>();
  private readonly innerNodes = new Map<number, number[]>();

  constructor(
    private readonly scenario: Scenario,
    private readonly committee: Committee,
    private readonly workers: number,
    private readonly tickMs: number,
  ) {}

  add(sample: Sample): Series {
    const { engine, times, outcome, blamed, bytesIn } = sample;
    if (times) this.record(times);
    const measures = new Map(this.measures);
    const busiest = greatest(this.innerNodes.values(), (samples) => median(samples));
    if (busiest) measures.set('inner', busiest);

    return (this.series = {
      kind: 'leader',
      scheme: 'bls12-381',
      engine,
      config: this.scenario,
      workers: this.workers,
      outcome: times ? 'certified' : 'no-quorum',
      leaderMs: times ? summarise(this.leader) : null,
      samplesMs: [...this.leader],
      inputsPerSample: times?.inputs ?? 1,
      drift: drifts(this.leader),
      measures: Object.fromEntries(
        [...measures].map(([name, samples]) => [name, measure(samples, this.tickMs / (times?.inputs ?? 1), name)]),
      ),
      signers: outcome.signers,
      blamed,
      bytesIn,
      certificateBytes: outcome.bytes?.length ?? null,
      certificate: this.certificate(sample),
    });
  }

  private record({ leader, parts, certificate, followers }: Times): void {
    this.leader.push(rounded(leader));
    const measured = PARTS.map((part): [MeasureName, number] => [part, parts[part]]);
    if (certificate !== undefined) measured.push(['certificate', certificate]);
    if (followers) {
      const { sign, standIns, timed } = followers;
      for (const [id, ms] of timed) append(this.innerNodes, id, ms);
      const stepMs = (id: number) => (id === 0 ? leader : (timed.get(standIns.get(id) ?? id) ?? 0));
      const { criticalPath, totalCpu } = workload(treeOf(this.scenario), this.scenario.n, sign, stepMs);
      measured.push(['sign', sign], ['criticalPath', criticalPath], ['totalCpu', totalCpu]);
    }
    for (const [name, ms] of measured) append(this.measures, name, ms);
  }

  private certificate({ message, outcome: { bytes, signers } }: Sample): Certificate | null {
    if (!bytes) return null;
    const { roster, proofs } = this.committee;
    const { sig, n, groupKey, publicKeys } = roster;
    const ofSigners = (all: typeof publicKeys) => signers.map((id) => bytesToHex(all.get(id)!));
    return {
      scheme: 'bls12-381',
      sig,
      dst: domainTag(sig),
      message: bytesToHex(message),
      publicKeys: groupKey ? [bytesToHex(groupKey)] : ofSigners(publicKeys),
      ...(proofs && { proofs: ofSigners(proofs) }),
      signature: bytesToHex(groupKey ? bytes : decodeAggregate(bytes, n)!.signature),
    };
  }
}

function append<Key>(lists: Map<Key, number[]>, key: Key, ms: number): void {
  lists.set(key, [...(lists.get(key) ?? []), rounded(ms)]);
}

/** Steps are repeated until the clock resolves them, but a part of one may still be only a few ticks long. */
function measure(samplesMs: number[], resolutionMs: number, name: MeasureName): Measure {
  const exact = { ...summarise(samplesMs), samplesMs };
  const isUnresolved = PARTS.some((part) => part === name) && exact.median < MIN_TICKS * resolutionMs;
  return isUnresolved ? widened(exact, resolutionMs) : exact;
}
