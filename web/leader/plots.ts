/** The Leader view's charts and table, from the entries that they show. */
import { groups } from 'd3-array';
import { PARTS } from '../../workers/measure/breakdown.ts';
import { type Bars, plain, type Plot, type Table, type Trace } from '../figures/model.ts';
import { type Entry, estimateOf, QUANTITIES, type Quantity, QUANTITY_NAMES } from './entries.ts';
import { describe, distinct, type Facet, varying } from './labels.ts';

export const AXES = { n: 'Replicas n', invalid: 'Bad votes', k: 'Threshold k', fanout: 'Fanout' } as const;
export type AxisName = keyof typeof AXES;

const scenariosIn = (entries: readonly Entry[]) => entries.map(({ scenario }) => scenario);

/** The numeric parameters that vary among the entries. */
export function axesOf(entries: readonly Entry[]): AxisName[] {
  const facets = varying(scenariosIn(entries));
  return (['n', 'invalid', 'k', 'fanout'] as const).filter((axis) => facets.includes(axis));
}

function nameOf({ engine, scenario, pinned }: Entry, facets: readonly Facet[]): string {
  return [engine, ...describe(scenario, facets), ...(pinned ? ['pinned'] : [])].join(' · ');
}

function namesOf(entries: readonly Entry[]): string[] {
  const facets = varying(scenariosIn(entries));
  return distinct(entries.map((entry) => nameOf(entry, facets)));
}

/** A colour for each engine, and dashes for each set-up. */
function tracesOf(entries: readonly Entry[], facets = varying(scenariosIn(entries))): Trace[] {
  const labels = distinct(entries.map((entry) => nameOf(entry, facets)));
  const setUps = entries.map((entry, i) => labels[i]!.slice(entry.engine.length));
  const patterns = [...new Set(setUps)];
  return entries.map(({ engine, pinned }, i) => ({
    label: labels[i]!,
    hue: engine,
    pattern: patterns.indexOf(setUps[i]!),
    foreign: pinned,
  }));
}

export function phasePlot(entries: readonly Entry[], phases: number): Plot {
  const samples = entries.map(({ series }) => series?.samplesMs ?? []);
  const last = Math.max(phases, ...samples.map(({ length }) => length));
  return {
    kind: 'lines',
    x: {
      title: 'Phase',
      ...(last <= 10 ? { ticks: Array.from({ length: Math.max(2, last) }, (_, i) => i + 1) } : { max: last }),
    },
    y: { title: 'Leader’s time (ms)' },
    traces: tracesOf(entries).map((trace, i) => ({
      ...trace,
      points: samples[i]!.map((ms, phase) => ({ x: phase + 1, y: plain(ms) })),
    })),
  };
}

export function scalingPlot(entries: readonly Entry[], axis: AxisName, quantity: Quantity, log: boolean): Plot {
  const placed = entries.filter(({ scenario }) => scenario[axis] !== undefined);
  const position = ({ scenario }: Entry) => scenario[axis]!;
  const facets = varying(scenariosIn(placed)).filter((facet) => facet !== axis);
  const lines = groups(placed, (entry) => nameOf(entry, facets)).map(([, line]) =>
    line.toSorted((a, b) => position(a) - position(b)),
  );
  const ticks = [...new Set(placed.map(position))].toSorted((a, b) => a - b);
  return {
    kind: 'lines',
    x: { title: AXES[axis], ticks, log: log && !ticks.includes(0) },
    y: { title: `${QUANTITIES[quantity]}, ms per phase`, log },
    traces: tracesOf(
      lines.map(([first]) => first!),
      facets,
    ).map((trace, i) => ({
      ...trace,
      points: lines[i]!.flatMap((entry) => {
        const y = estimateOf(entry.series, quantity);
        return y ? [{ x: position(entry), y }] : [];
      }),
    })),
  };
}

/** For a sweep in which no number varies: one group of bars for each set-up. */
export function comparisonPlot(entries: readonly Entry[], quantity: Quantity, log: boolean): Plot {
  const facets = varying(scenariosIn(entries));
  const byEngine = groups(entries, (entry) => nameOf(entry, [])).map(([label, own]) => {
    const setUps = distinct(own.map(({ scenario }) => describe(scenario, facets).join(' · ') || 'same set-up'));
    return { label, own, bySetUp: new Map(own.map(({ series }, i) => [setUps[i]!, series])) };
  });
  const categories = [...new Set(byEngine.flatMap(({ bySetUp }) => [...bySetUp.keys()]))];
  const traces = byEngine.map(({ label, own: [first], bySetUp }): Bars => ({
    label,
    hue: first!.engine,
    foreign: first!.pinned,
    values: categories.map((setUp) => estimateOf(bySetUp.get(setUp), quantity)),
  }));
  return { kind: 'bars', categories, y: { title: `${QUANTITIES[quantity]}, ms per phase`, log }, traces };
}

const PART_LABELS = { decode: 'Decode', hash: 'Hash', pairings: 'Pairings', combine: 'Combine' };

export function breakdownPlot(entries: readonly Entry[]): Plot {
  return {
    kind: 'bars',
    stacked: true,
    categories: namesOf(entries),
    y: { title: 'ms per phase' },
    traces: PARTS.map((part) => ({
      label: PART_LABELS[part],
      hue: part,
      values: entries.map(({ series }) => estimateOf(series, part)),
    })),
  };
}

export function rolesPlot(entries: readonly Entry[], withInnerNodes: boolean): Plot {
  const quantities = QUANTITY_NAMES.filter((quantity) => quantity !== 'inner' || withInnerNodes);
  return {
    kind: 'bars',
    categories: quantities.map((quantity) => QUANTITIES[quantity]),
    y: { title: 'ms per phase' },
    traces: tracesOf(entries).map((trace, i) => ({
      ...trace,
      values: quantities.map((quantity) => estimateOf(entries[i]!.series, quantity)),
    })),
  };
}

export function seriesTable(entries: readonly Entry[]): Table {
  const names = namesOf(entries);
  const times = QUANTITY_NAMES.map((quantity) => `${QUANTITIES[quantity]} (ms)`);
  return {
    columns: ['Series', ...times, 'Votes', 'Bytes into leader', 'Certificate bytes', 'Samples'],
    rows: entries.map(({ series }, i) => [
      series?.outcome === 'no-quorum' ? `${names[i]}: no quorum` : names[i],
      ...QUANTITY_NAMES.map((quantity) => estimateOf(series, quantity)),
      series?.signers.length,
      series?.bytesIn,
      series?.certificateBytes ?? undefined,
      series?.samplesMs.length,
    ]),
  };
}
