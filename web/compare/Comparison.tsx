import { useState } from 'react';
import { MARKS } from '../../workers/results/comparison.ts';
import type { Report } from '../../workers/results/schema.ts';
import { labelOf } from '../../workers/results/summary.ts';
import { Choices } from '../components/Choices.tsx';
import { Select } from '../components/Select.tsx';
import { Figure } from '../figures/Figure.tsx';
import { plural } from '../figures/format.ts';
import type { Listing } from '../library/database.ts';
import { deviceWords } from './describe.ts';
import { barsOf } from './plot.ts';
import { MAX_ROWS, type Mode, select, type Selection, timingsIn } from './selection.ts';
import { ratioTable } from './table.ts';

const MODES = [
  ['devices', 'Devices'],
  ['configs', 'Configs'],
] as const;

export function Comparison({ baseline, others }: { baseline: Listing; others: readonly Listing[] }) {
  const [mode, setMode] = useState<Mode>('devices');
  const [chosen, setChosen] = useState<string>();
  const subjects = timingsIn(baseline).filter(({ engine }) => mode === 'devices' || engine);
  const subject = subjects.find(({ id }) => id === chosen) ?? subjects[0];
  const name = labelOf(baseline.summary);
  if (!subject) return <p className="notice">“{name}” has no times to compare. Choose another baseline.</p>;

  const selection = select(mode, baseline, subject, others);
  const { rows } = selection;
  const devices = rows.map((row) => `${mode === 'devices' ? row.name : name}: ${provenance(row.report).join(', ')}`);
  return (
    <Figure
      title={mode === 'devices' ? 'Devices on one config' : 'Configs on one device'}
      className="comparison-figure"
      note={`Against “${name}”. ${omissions(mode, selection)}`}
      caption={`Baseline: ${name}, ${subject.name}. Medians with 95% intervals. ${[...new Set(devices)].join('; ')}.`}
      controls={
        <>
          <Choices label="What varies" options={MODES} chosen={[mode]} onChange={([next]) => setMode(next!)} />
          <Select
            label={mode === 'devices' ? 'Config' : 'Baseline config'}
            options={[...new Map(subjects.map((timing) => [timing.id, timing.name]))]}
            value={subject.id}
            onChange={setChosen}
          />
        </>
      }
      plot={barsOf(mode === 'configs' ? byDifferences(rows) : rows)}
      table={ratioTable(mode === 'devices' ? 'Device' : 'Config', rows)}
    >
      {[...new Set(rows.flatMap(({ marks }) => marks))].map((mark) => (
        <p key={mark} className="help">
          <strong className="mark">{mark}</strong> {MARKS[mark]}
        </p>
      ))}
    </Figure>
  );
}

function provenance(report: Report): string[] {
  const [phases, version] = [report.config.phases, report.device.versions?.quorumlab];
  return [
    ...deviceWords(report),
    ...(typeof phases === 'number' ? [plural(phases, 'phase')] : []),
    ...(version ? [`Quorumlab ${version}`] : []),
  ];
}

/** Names each config by what sets it apart, which is short enough for the chart. */
function byDifferences(rows: Selection['rows']): Selection['rows'] {
  const words = rows.map(({ timing }) => timing.name.split(' · '));
  const isOwn = (word: string) => !words.every((others) => others.includes(word));
  return rows.map((row, i) => ({ ...row, name: `${i + 1}. ${words[i]!.filter(isOwn).join(' ')}` }));
}

function omissions(mode: Mode, { matching, unmatched }: Selection): string {
  const reason = mode === 'devices' ? 'of another config or suite version' : 'of another device or engine';
  return [
    matching > MAX_ROWS &&
      `These are the newest ${MAX_ROWS} of ${matching.toLocaleString('en')}; search or untick runs below to choose.`,
    unmatched > 0 && `Left out: ${plural(unmatched, 'run')} ${reason}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
