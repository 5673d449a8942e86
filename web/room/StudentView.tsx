import { useState } from 'react';
import { useStore } from '../app/store.ts';
import { Caveats } from '../components/Caveats.tsx';
import { RunBar } from '../components/RunBar.tsx';
import { DeviceLabel } from '../library/DeviceLabel.tsx';
import { runs } from '../run/runner.ts';
import { Score } from '../standard/Score.tsx';
import { Times } from '../standard/Times.tsx';
import { settingsInWords } from './describe.ts';
import { keyInAddress } from './request.ts';
import { Seat } from './seat.ts';
import './room.css';

/** A seat outlives its view, so that a result still gets through while the student looks at another. */
const seats = new Map<string, Seat>();

function takeSeat(): Seat | undefined {
  const key = keyInAddress('room');
  if (key && !seats.has(key)) seats.set(key, new Seat(key));
  return key ? seats.get(key) : undefined;
}

export default function StudentView() {
  const [seat] = useState(takeSeat);
  return (
    <div className="view">
      <h1>Measure this device for the class</h1>
      {seat ? (
        <Seated seat={seat} />
      ) : (
        <p className="notice error" role="alert">
          This link has no room token. Scan the lecturer’s code again.
        </p>
      )}
    </div>
  );
}

function Seated({ seat }: { seat: Seat }) {
  const { assignment, agreed, unsent, trouble, rejection } = useStore(seat.state);
  const run = useStore(runs).room;
  const delivery =
    unsent.length > 0
      ? agreed
        ? 'Sending your result…'
        : 'Your result is ready, and has not been sent.'
      : assignment?.done
        ? 'The lecturer has your result.'
        : agreed
          ? 'Your result will be sent when the run ends.'
          : 'No result has been sent.';
  return (
    <>
      <RunBar
        session={{ config: assignment, problems: [], run, launch: (change) => void seat.launch(change) }}
        summary={
          assignment ? `Round ${assignment.round} · ${settingsInWords(assignment.settings)}` : 'Joining the room'
        }
      />
      {(trouble ?? rejection) && (
        <p className="notice" role="alert">
          {trouble ?? rejection}
        </p>
      )}
      <section className="card consent" aria-label="Consent">
        <h2>{agreed ? 'You are sharing your results' : 'Share your results with the lecturer?'}</h2>
        <p className="help">
          The lecturer keeps, and may show the class, your times, the label below, your browser and system, the number
          of cores, the kernel and the clock’s precision. Until you agree, the room only counts this device. Keep this
          page in view: it runs each config that the lecturer sets.
        </p>
        <DeviceLabel help="Optional. It need not name you." />
        <div className="actions">
          <button type="button" className={agreed ? 'run stop' : 'run'} onClick={() => seat.agree(!agreed)}>
            {agreed ? 'Stop sharing' : 'Agree and share'}
          </button>
          <output>{delivery}</output>
        </div>
      </section>
      {run?.result?.score && (
        <section className="card answer" aria-label="Score">
          <Score score={run.result.score} />
        </section>
      )}
      <Caveats result={run?.result} />
      <Times result={run?.result} />
    </>
  );
}
