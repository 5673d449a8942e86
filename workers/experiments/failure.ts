/** An engine gave a wrong answer, so its time means nothing. */
export class WrongAnswer extends Error {
  override readonly name = 'WrongAnswer';
}

/** What went wrong with a run, and what to do, for the user. Errors from workers keep only their name and message. */
export function explain(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  const cause = message.replace(/\.$/, '');
  if (name === 'ModuleUnavailable' || name === 'CompileError' || name === 'LinkError') {
    return `The WebAssembly module did not load (${cause}). Run tries again.`;
  }
  if (name === 'RangeError' || /out of memory/i.test(message)) {
    return `The browser ran out of memory (${cause}). Close other Quorumlab tabs, or run with fewer workers.`;
  }
  if (name === 'WorkerLost') return `A replica's worker died (${cause}). Run starts new ones.`;
  if (name === 'WrongAnswer') return `${cause}, so that phase's time was not reported.`;
  return `The run failed (${cause}). Run starts afresh.`;
}
