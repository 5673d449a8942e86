import { useState } from 'react';
import type { LeaderConfig } from '../../workers/experiments/leader/config.ts';
import { aggregates, type Scenario } from '../../workers/experiments/leader/scenario.ts';
import { useStore } from '../app/store.ts';
import { Caveats } from '../components/Caveats.tsx';
import { Downloads } from '../components/Downloads.tsx';
import { Select } from '../components/Select.tsx';
import { captionOf } from '../export/caption.ts';
import { Figure } from '../figures/Figure.tsx';
import type { Run } from '../run/runner.ts';
import { Answer } from './Answer.tsx';
import { CertificateCard } from './CertificateCard.tsx';
import { entriesOf, type Entry, pinnedEntries } from './entries.ts';
import { distinct, inFull, inShort } from './labels.ts';
import { pinned } from './pin.ts';
import { breakdownPlot, phasePlot, rolesPlot, seriesTable } from './plots.ts';
import { SweepFigure } from './SweepFigure.tsx';
import { Topology } from './Topology.tsx';

interface Props {
  /** That of the run, or of the form if there has been no run. */
  config: LeaderConfig;
  run: Run | undefined;
  /** The form's scenario, if it has moved on from the run. */
  preview: Scenario | undefined;
}

export function Results({ config, run, preview }: Props) {
  const result = run?.result;
  const pin = useStore(pinned);
  const isPinned = pin !== undefined && pin.startedAt === result?.startedAt;
  const overlay = pin && !isPinned ? pinnedEntries(pin) : [];
  const scenarios = entriesOf(config, result);
  const everything = [...scenarios.flat(), ...overlay];

  // Until the visitor picks a scenario, the last one that has a sample stands for the sweep.
  const [picked, setPicked] = useState<{ index: number; of: LeaderConfig }>();
  const index =
    picked?.of === config
      ? picked.index
      : Math.max(
          0,
          scenarios.findLastIndex(([first]) => first!.series),
        );
  const own = scenarios[index]!;
  const { scenario, series } = own[0]!;
  const names = distinct(scenarios.map(([first]) => inShort(first!.scenario)));

  // A pinned sweep is overlaid only where it shares the scenario; a single pinned run, always.
  const pinIsSweep = new Set(overlay.map((entry) => inShort(entry.scenario))).size > 1;
  const focus = [...own, ...overlay.filter((entry) => !pinIsSweep || inShort(entry.scenario) === inShort(scenario))];
  const isSweep = scenarios.length > 1 || pinIsSweep;
  const caption = (entries: readonly Entry[]) =>
    captionOf(
      result,
      entries.map((entry) => entry.series),
      inFull(entries.map((entry) => entry.scenario)),
    );

  const phases = (
    <Figure
      title="Phase by phase"
      className={isSweep ? 'wide' : 'main-chart'}
      caption={caption(focus)}
      plot={phasePlot(focus, config.phases)}
    />
  );
  return (
    <>
      <div className="live">
        <Answer
          entries={own}
          picker={
            scenarios.length > 1 ? (
              <Select
                label="Scenario"
                options={names.map((name, i) => [i, name])}
                value={index}
                onChange={(i) => setPicked({ index: i, of: config })}
              />
            ) : undefined
          }
        />
        <Topology
          scenario={preview ?? scenario}
          series={preview ? undefined : series}
          online={run?.status === 'running' ? run.workers : 0}
        />
        {isSweep ? <SweepFigure entries={everything} caption={caption(everything)} /> : phases}
      </div>
      <div className="details">
        <Downloads result={result}>
          <button
            type="button"
            disabled={!result?.series.length || run?.status === 'running' || isPinned}
            onClick={() => pinned.set(result)}
          >
            {isPinned ? 'Pinned for the next run' : 'Pin this run'}
          </button>
          {pin && (
            <button type="button" onClick={() => pinned.set(undefined)}>
              Unpin
            </button>
          )}
        </Downloads>
        <Caveats result={result} />
        <Figure
          title="Where the leader’s time goes"
          note="Decode includes the subgroup checks. Combine includes a batch’s weighted sums."
          caption={caption(focus)}
          plot={breakdownPlot(focus)}
        />
        <CertificateCard entries={own} />
        <Figure
          title="Who does the work"
          note="The critical path runs from a leaf’s signature to the certificate, on a free network. Total CPU time adds up all replicas."
          className="wide"
          caption={caption(focus)}
          plot={rolesPlot(
            focus,
            focus.some((entry) => aggregates(entry.scenario)),
          )}
        />
        {isSweep && phases}
        <Figure
          title="All series"
          note="Medians, with 95% intervals beneath."
          className="wide"
          caption={caption(everything)}
          table={seriesTable(everything)}
        />
      </div>
    </>
  );
}
