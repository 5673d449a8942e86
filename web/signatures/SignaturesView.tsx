import { useState } from 'react';
import type { Placement } from '../../workers/engines/scheme.ts';
import { type SignaturesConfig, sizesOf, tasksOf } from '../../workers/experiments/signatures/config.ts';
import { signaturesExperiment } from '../../workers/experiments/signatures/index.ts';
import { SINGLE_OPERATIONS, SIZED_OPERATIONS } from '../../workers/replica/operations/catalogue.ts';
import type { Route } from '../app/route.ts';
import { Caveats } from '../components/Caveats.tsx';
import { Choices } from '../components/Choices.tsx';
import { Downloads } from '../components/Downloads.tsx';
import { FieldRow } from '../components/FieldRow.tsx';
import { RunBar } from '../components/RunBar.tsx';
import { captionOf } from '../export/caption.ts';
import { Figure } from '../figures/Figure.tsx';
import { plural } from '../figures/format.ts';
import { useExperiment } from '../run/useExperiment.ts';
import { singlePlot, singleTable, sizedPlot, sizedTable } from './figures.ts';
import { OPERATION_LABELS } from './labels.ts';
import './signatures.css';
import { Verdict } from './Verdict.tsx';

export default function SignaturesView({ route }: { route: Route }) {
  const session = useExperiment(signaturesExperiment, route);
  const { config, shown, run } = session;
  const [preferred, setPreferred] = useState<Placement>();
  const placements = [...new Set(shown.sig)];
  const sig = placements.find((name) => name === preferred) ?? placements[0]!;
  const placement = `Signatures in ${sig.toUpperCase()}`;
  const series = run?.result?.series.filter((one) => one.config.sig === sig) ?? [];
  const readings = { engines: [...new Set(shown.engines)], sizes: sizesOf(shown), series };
  const caption = (operations: readonly string[]) =>
    captionOf(
      run?.result,
      series.filter((one) => operations.includes(one.config.operation)),
      placement,
    );

  return (
    <div className="view signatures">
      <h1>What each BLS12-381 operation costs on this device</h1>
      <RunBar session={session} summary={config && summary(config)} />
      <section className="card" aria-label="Set-up">
        <FieldRow parameters={signaturesExperiment.parameters} session={session} />
      </section>
      <div className="toolbar">
        <div className="select">
          <span>Show</span>
          <Choices
            label="Placement shown"
            options={placements.map((name) => [name, name.toUpperCase()])}
            chosen={[sig]}
            onChange={([name]) => setPreferred(name)}
          />
        </div>
        <Downloads result={run?.result} />
      </div>
      <Verdict readings={readings} placement={placement} />
      <Caveats result={run?.result} />
      <Figure
        title="One signature"
        caption={caption(SINGLE_OPERATIONS)}
        plot={singlePlot(readings)}
        table={singleTable(readings)}
      >
        <dl className="terms help">
          {SINGLE_OPERATIONS.map((operation) => (
            <div key={operation}>
              <dt>{OPERATION_LABELS[operation].title}</dt>
              <dd>{OPERATION_LABELS[operation].help}</dd>
            </div>
          ))}
        </dl>
      </Figure>
      {SIZED_OPERATIONS.map((operation) => (
        <Figure
          key={operation}
          title={OPERATION_LABELS[operation].title}
          note={OPERATION_LABELS[operation].help}
          caption={caption([operation])}
          plot={sizedPlot(readings, operation)}
          table={sizedTable(readings, operation)}
        />
      ))}
    </div>
  );
}

function summary(config: SignaturesConfig): string {
  const engines = [...new Set(config.engines)].join(', ');
  return `${plural(tasksOf(config).length, 'measurement')} in ${engines} · ${plural(config.phases, 'sample')} each`;
}
