/** `window.quorumlab` and the `quorumlab:done` event, which scripts rely on. */
import { type AnyResult, lacksQuorum } from '../../workers/experiments/result.ts';
import { type AnyRun, runs } from './runner.ts';

export interface PublicState {
  status: 'idle' | 'running' | 'done' | 'error';
  result?: AnyResult;
  message?: string;
  /** The link could not be run, as opposed to a run that failed. */
  refused?: true;
}

declare global {
  interface Window {
    quorumlab: PublicState;
  }
}

const STATUS = { running: 'running', done: 'done', stopped: 'idle', failed: 'error' } as const;

export function publishState(): void {
  window.quorumlab = { status: 'idle' };
  runs.subscribe(() => {
    const run = runs.get().latest;
    if (!run) return;
    const message = messageOf(run);
    window.quorumlab = {
      status: STATUS[run.status],
      ...(run.result && { result: run.result }),
      ...(message && { message }),
    };
    // It bubbles from the document to the window, so a listener on either hears it.
    if (run.status === 'done')
      document.dispatchEvent(new CustomEvent('quorumlab:done', { detail: run.result, bubbles: true }));
  });
}

/** For a link that could not be run. */
export function publishRefusal(message: string): void {
  if (runs.get().latest?.status !== 'running') window.quorumlab = { status: 'error', message, refused: true };
}

function messageOf({ status, message, result }: AnyRun): string | undefined {
  if (status === 'stopped') return 'Stopped.';
  const stuck = result?.series.filter(lacksQuorum).length;
  return message ?? (stuck ? `No quorum exists in ${stuck} of ${result.series.length} series.` : undefined);
}
