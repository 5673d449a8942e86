import { useEffect, useState } from 'react';
import { range } from 'd3-array';
import { useStore } from '../app/store.ts';
import { Select } from '../components/Select.tsx';
import { keepImported } from '../library/library.ts';
import { runs } from '../run/runner.ts';
import { CopyField } from '../share/CopyField.tsx';
import { QrCode } from '../share/QrCode.tsx';
import { ConfigForm } from './ConfigForm.tsx';
import { settingsInWords } from './describe.ts';
import { Distribution } from './Distribution.tsx';
import type { Overview } from './protocol.ts';
import { request, troubleWith } from './request.ts';
import './room.css';

const POLL_MS = 1000;
const COUNTS = ['joined', 'running', 'done'] as const;

/** Follows one round, or with 0 the latest. Polling passes through any proxy, where a stream may be held back. */
function useOverview(key: string, round: number) {
  const [seen, setSeen] = useState<{ overview?: Overview; trouble?: string }>({});
  const paused = useStore(runs).latest?.status === 'running';
  useEffect(() => {
    const leaving = new AbortController();
    async function follow() {
      while (!leaving.signal.aborted) {
        const news = await request<Overview>({ key }, `overview?round=${round}`).then(
          (overview) => ({ overview, trouble: undefined }),
          (error: unknown) => ({ trouble: troubleWith(error) }),
        );
        if (!leaving.signal.aborted) setSeen((before) => ({ ...before, ...news }));
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    }
    if (!paused) void follow();
    return () => leaving.abort();
  }, [key, round, paused]);
  return seen;
}

/** The lecturer's side of a room. */
export function RoomPanel({ lecturerKey }: { lecturerKey: string }) {
  const [round, setRound] = useState(0);
  const { overview, trouble } = useOverview(lecturerKey, round);
  const alert = trouble && (
    <p className="notice" role="alert">
      {trouble}
    </p>
  );
  if (!overview) return alert;

  const { joinUrl, counts, results, settings, latestRound } = overview;
  const earlier = range(latestRound - 1, 0, -1).map((number) => [number, String(number)] as const);
  return (
    <>
      {alert}
      <div className="room">
        <section className="card invitation" aria-label="Invitation">
          <h2>Scan to join</h2>
          <QrCode text={joinUrl} label="QR code of the room" />
          <CopyField label="Room link" text={joinUrl} />
        </section>
        <section className="card" aria-label="Room">
          <header>
            <h2>{settingsInWords(settings)}</h2>
            <div className="actions">
              <Select
                label="Round"
                options={[[0, `${latestRound} (now)`], ...earlier]}
                value={round}
                onChange={setRound}
              />
              <button type="button" disabled={results.length === 0} onClick={() => void keepImported(results)}>
                Keep these runs
              </button>
            </div>
          </header>
          <ul className="counts" aria-label="Devices">
            {COUNTS.map((name) => (
              <li key={name}>
                <strong>{counts[name]}</strong> {name}
              </li>
            ))}
          </ul>
          <ConfigForm
            settings={settings}
            onSubmit={(query) => request({ key: lecturerKey }, 'rounds', { query }).then(() => setRound(0))}
          />
        </section>
        <Distribution results={results} caption={`Round ${overview.round}, ${settingsInWords(settings)}`} />
      </div>
    </>
  );
}
