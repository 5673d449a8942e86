import { groups, max, quantileSorted, ticks } from 'd3-array';
import { useState } from 'react';
import { marksOf } from '../../workers/results/comparison.ts';
import type { Report } from '../../workers/results/schema.ts';
import { labelOf } from '../../workers/results/summary.ts';
import { timingsOf } from '../../workers/results/timings.ts';
import { Select } from '../components/Select.tsx';
import { Figure } from '../figures/Figure.tsx';
import { formatEstimate, MS } from '../figures/format.ts';
import { plain, type Plot, type Table } from '../figures/model.ts';

const QUANTILES = { Fastest: 0, 'Lower quartile': 0.25, Median: 0.5, 'Upper quartile': 0.75, Slowest: 1 };

/** Without the browser's version, which would split a class into groups of one. */
function platformOf({ device: { browser = 'Unknown browser', os = 'an unknown system' } }: Report): string {
  return `${browser.replace(/ [\d.]+$/, '')} on ${os}`;
}

/** One dot for each device, in a row for each browser and system. */
export function Distribution({ results, caption }: { results: readonly Report[]; caption: string }) {
  const [chosen, setChosen] = useState<string>();
  const timed = results.flatMap((report) =>
    timingsOf(report).map((timing) => ({ report, timing, ms: timing.timeMs.median })),
  );
  const subjects = groups(timed, ({ timing }) => timing.id).toSorted(([, a], [, b]) => b.length - a.length);
  const [id, devices = []] = subjects.find(([key]) => key === chosen) ?? subjects[0] ?? [];
  const rows = groups(
    devices.toSorted((a, b) => a.ms - b.ms),
    ({ report }) => platformOf(report),
  )
    .map(([name, members]) => ({
      name,
      members,
      at: (p: number) =>
        quantileSorted(
          members.map(({ ms }) => ms),
          p,
        )!,
    }))
    .toSorted((a, b) => a.at(0.5) - b.at(0.5));

  const end = 1.04 * (max(devices, ({ ms }) => ms) ?? 1);
  const x = (ms: number) => `${(100 * ms) / end}%`;
  const table: Table = {
    columns: ['Browser and system', 'Devices', ...Object.keys(QUANTILES).map((name) => `${name} (ms)`), 'With marks'],
    rows: rows.map(({ name, members, at }) => [
      name,
      members.length,
      ...Object.values(QUANTILES).map((p) => plain(at(p))),
      members.filter((member) => marksOf(member).length > 0).length,
    ]),
  };
  const ranked: Plot = {
    kind: 'lines',
    x: { title: 'Devices, fastest first', max: Math.max(10, devices.length) },
    y: { title: 'Median time (ms)' },
    traces: rows.map(({ name, members }, pattern) => ({
      label: name,
      hue: 'published',
      pattern,
      points: members.map(({ timing }, i) => ({ x: i + 1, y: timing.timeMs })),
    })),
  };
  return (
    <Figure
      title="The room’s devices"
      className="distribution"
      note={
        id
          ? 'Each dot is one device’s median in ms; further left is faster. The box holds the middle half.'
          : 'Results appear here as students share them.'
      }
      caption={id && `${caption}; ${devices[0]!.timing.name}. Each device counts once, by its median.`}
      controls={
        id && (
          <Select
            label="Config"
            options={subjects.map(([key, [first]]) => [key, first!.timing.name])}
            value={id}
            onChange={setChosen}
          />
        )
      }
      table={table}
      printed={ranked}
    >
      {id && (
        <div className="strips" aria-hidden="true">
          {rows.map(({ name, members, at }) => (
            <div key={name}>
              <span>{name}</span>
              <svg>
                <rect x={x(at(0.25))} width={x(at(0.75) - at(0.25))} y="8%" height="84%" rx="3" />
                {members.map(({ report, timing, ms }, i) => (
                  // Steps of the golden ratio spread equal times evenly over the row's height.
                  <circle key={i} cx={x(ms)} cy={`${22 + 56 * ((0.5 + i * 0.618) % 1)}%`} r="0.3em">
                    <title>{`${labelOf(report)}: ${formatEstimate(timing.timeMs, MS)}`}</title>
                  </circle>
                ))}
                <line x1={x(at(0.5))} x2={x(at(0.5))} y1="4%" y2="96%" />
              </svg>
            </div>
          ))}
          <div className="axis">
            <span>ms</span>
            <svg>
              {ticks(0, end, 6).map((ms) => (
                <text key={ms} x={x(ms)} y="1.2em">
                  {ms.toLocaleString('en')}
                </text>
              ))}
            </svg>
          </div>
        </div>
      )}
    </Figure>
  );
}
