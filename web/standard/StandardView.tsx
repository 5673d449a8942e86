import { useMemo } from 'react';
import type { Result } from '../../workers/experiments/result.ts';
import { standardExperiment } from '../../workers/experiments/standard/index.ts';
import { SUITE, SUITE_VERSION } from '../../workers/experiments/standard/suite.ts';
import { relabel } from '../../workers/results/summary.ts';
import { linkTo, type Route } from '../app/route.ts';
import { useStore } from '../app/store.ts';
import { Caveats } from '../components/Caveats.tsx';
import { Downloads } from '../components/Downloads.tsx';
import { Link } from '../components/Link.tsx';
import { RunBar } from '../components/RunBar.tsx';
import { deviceLabel } from '../library/device-label.ts';
import { DeviceLabel } from '../library/DeviceLabel.tsx';
import { listings, rename } from '../library/library.ts';
import { useExperiment } from '../run/useExperiment.ts';
import { Share } from '../share/Share.tsx';
import { Score } from './Score.tsx';
import { Times } from './Times.tsx';
import './standard.css';

export default function StandardView({ route }: { route: Route }) {
  const session = useExperiment(standardExperiment, route);
  const label = useStore(deviceLabel);
  const measured = session.run?.result;
  const result = useMemo(() => (measured && label ? relabel(measured, label) : measured), [measured, label]);
  return (
    <div className="view">
      <h1>How fast does this device make certificates?</h1>
      <RunBar
        session={session}
        summary={`Standard suite ${SUITE_VERSION} · about 20 s · ${SUITE.workers} workers, safe on a phone`}
      />
      <div className="standard">
        <section className="card answer" aria-label="Score">
          <Score score={result?.score} />
          {result?.score && <Link to={linkTo('compare')}>Compare with other devices</Link>}
        </section>
        <section className="card" aria-label="Device">
          <DeviceLabel
            help="Such as the model’s name. This run and later ones carry it."
            onChange={(name) => renameStored(result, name)}
          />
          <Downloads result={result} />
        </section>
      </div>
      <Caveats result={result} />
      <Times result={result} />
      {result?.score && (
        <section className="card" aria-label="Share">
          <h2>Share</h2>
          <Share report={result} />
        </section>
      )}
    </div>
  );
}

function renameStored(result: Result | undefined, label: string): void {
  const stored = listings
    .get()
    .find(({ origin, summary }) => origin === 'own' && summary.startedAt === result?.startedAt);
  if (stored) void rename(stored, label);
}
