import { useEffect, useMemo, useState } from 'react';
import { standardExperiment } from '../../workers/experiments/standard/index.ts';
import { STANDARD_PARAMETERS } from '../../workers/experiments/standard/suite.ts';
import { labelOf } from '../../workers/results/summary.ts';
import { navigate, type Route } from '../app/route.ts';
import { useStore } from '../app/store.ts';
import type { Listing } from '../library/database.ts';
import { listings, load, onOutsideChange } from '../library/library.ts';
import { takeLecturerKey } from '../room/lecturer-key.ts';
import { RoomPanel } from '../room/RoomPanel.tsx';
import { publishRefusal } from '../run/public-state.ts';
import { runs, start } from '../run/runner.ts';
import { Comparison } from './Comparison.tsx';
import { details } from './describe.ts';
import { Import } from './Import.tsx';
import { REFERENCES } from './references.ts';
import { RunList } from './RunList.tsx';
import { timingsIn } from './selection.ts';
import { useImport } from './useImport.ts';
import './compare.css';

export default function CompareView({ route }: { route: Route }) {
  const stored = useStore(listings);
  const running = useStore(runs).latest?.status === 'running';
  const [readable, setReadable] = useState(true);
  const [lecturerKey] = useState(takeLecturerKey);
  const [picked, setPicked] = useState<string>();
  const [hidden, setHidden] = useState<ReadonlySet<string>>(new Set());
  const [search, setSearch] = useState('');
  const { receipt, take } = useImport(({ id }) => setPicked(id));

  useEffect(() => {
    const refresh = () => void load().then(setReadable);
    refresh();
    return onOutsideChange(refresh);
  }, []);
  useEffect(() => {
    if (route.autorun) publishRefusal('The Compare view has nothing to run. The standard run is view=standard.');
  }, [route]);

  const all = useMemo(
    () =>
      [...stored, ...REFERENCES].map((listing) => ({
        listing,
        words: `${labelOf(listing.summary)} ${details(listing)}`.toLowerCase(),
      })),
    [stored],
  );
  const found = all.filter(({ words }) => words.includes(search.trim().toLowerCase())).map(({ listing }) => listing);
  const baseline = (
    all.find(({ listing }) => listing.id === picked) ?? all.find(({ listing }) => timingsIn(listing).length > 0)
  )?.listing;

  function toggle({ id }: Listing) {
    const next = new Set(hidden);
    if (!next.delete(id)) next.add(id);
    setHidden(next);
  }

  return (
    <div className="view">
      <h1>How do devices and browsers compare?</h1>
      {lecturerKey && <RoomPanel lecturerKey={lecturerKey} />}
      <div className="compare-bar">
        <button type="button" className="run" disabled={running} onClick={scoreThisDevice}>
          Score this device
        </button>
        <Import receipt={receipt} onFiles={(files) => void take(files)} />
      </div>
      {!readable && <p className="notice">This browser’s storage is blocked, so runs last only as long as this tab.</p>}
      {baseline && (
        <Comparison
          baseline={baseline}
          others={found.filter((listing) => listing !== baseline && !hidden.has(listing.id))}
        />
      )}
      <RunList
        found={found}
        storedCount={stored.length}
        search={search}
        baseline={baseline}
        hidden={hidden}
        onSearch={setSearch}
        onBaseline={({ id }) => setPicked(id)}
        onToggle={toggle}
      />
    </div>
  );
}

function scoreThisDevice(): void {
  navigate('?view=standard');
  void start('standard', standardExperiment, { suite: STANDARD_PARAMETERS.suite.fallback });
}
