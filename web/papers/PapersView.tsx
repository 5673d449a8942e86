import { useState } from 'react';
import type { EngineName } from '../../workers/engines/catalogue.ts';
import { parse, readQuery, type Values } from '../../workers/experiments/parameters.ts';
import { PAPER_PARAMETERS } from '../../workers/experiments/papers/parameters.ts';
import type { Route } from '../app/route.ts';
import { Caveats } from '../components/Caveats.tsx';
import { Choices } from '../components/Choices.tsx';
import { Downloads } from '../components/Downloads.tsx';
import { FieldRow } from '../components/FieldRow.tsx';
import { RunBar } from '../components/RunBar.tsx';
import { Figure } from '../figures/Figure.tsx';
import { useExperiment } from '../run/useExperiment.ts';
import '../styles/papers.css';
import { brunner } from './brunner/index.ts';
import { Claims } from './Claims.tsx';
import type { Paper } from './paper.ts';

const PAPERS: Record<Values<typeof PAPER_PARAMETERS>['paper'], Paper> = { brunner };

export default function PapersView({ route }: { route: Route }) {
  const { config: link, problems } = parse(PAPER_PARAMETERS, readQuery(route.query, ['paper']));
  const paper = PAPERS[link?.paper ?? 'brunner'];
  const session = useExperiment(paper.experiment, { ...route, problems: [...route.problems, ...problems] });
  const { config, shown, run } = session;
  const [preferred, setPreferred] = useState<EngineName>();
  const engines = [...new Set(shown.engines)];
  const engine = engines.find((name) => name === preferred) ?? engines[0]!;
  const { gap, claims, sections } = paper.report(run?.result, engine, shown);

  return (
    <div className="view">
      <h1>{paper.headline}</h1>
      <RunBar session={session} summary={config && paper.summary(config)} />
      <section className="card" aria-label="Set-up">
        <p>
          <cite>{paper.citation}</cite>
        </p>
        <p className="help">{paper.credit}</p>
        <FieldRow parameters={paper.experiment.parameters} session={session} />
      </section>
      <div className="toolbar">
        <div className="select">
          <span>Show</span>
          <Choices
            label="Engine shown"
            options={engines.map((name) => [name, name])}
            chosen={[engine]}
            onChange={([name]) => setPreferred(name)}
          />
        </div>
        <Downloads result={run?.result} />
      </div>
      {gap && <p className="remark">{gap}</p>}
      <Claims claims={claims} />
      <Caveats result={run?.result} />
      {sections.map(({ title, exhibits }) => (
        <section key={title} className="chapter" aria-label={title}>
          <h2>{title}</h2>
          {exhibits.map(({ finding, ...figure }) => (
            <Figure key={figure.title} {...figure}>
              {!figure.table && <p className="finding">{finding}</p>}
            </Figure>
          ))}
        </section>
      ))}
    </div>
  );
}
