/** An open page as the command line sees it, however the browser was started. */
import type { AnyResult } from '../../workers/experiments/result.ts';

export interface PageState {
  /** Absent until the page's script has run. */
  status?: 'idle' | 'running' | 'done' | 'error' | null;
  message?: string | null;
  /** Whether the error came before any run began. */
  refused?: boolean | null;
  fraction?: number | null;
  result?: AnyResult | null;
}

export interface Tab extends AsyncDisposable {
  /** Throws if the browser is gone. */
  read(): Promise<PageState>;
}

/** Rare and small, so that it takes nothing measurable from the run. */
export const POLL_MS = 500;

/** An expression that gives the `PageState`, inside the page. */
export const READ_STATE = `({
  status: window.quorumlab?.status,
  message: window.quorumlab?.message,
  refused: window.quorumlab?.refused,
  fraction: document.querySelector('progress')?.value,
  result: window.quorumlab?.status === 'done' ? window.quorumlab.result : undefined,
})`;
