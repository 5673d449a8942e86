/** The worker's end of a bridge. */
import { expose } from 'comlink';

export interface Lifeline {
  /** Takes a lock until this worker ends. False where there are no locks, as in an insecure context. */
  holdLifeline(name: string): Promise<boolean>;
}

export function serve(api: object): void {
  const lifeline: Lifeline = {
    holdLifeline: (name) =>
      new Promise<boolean>((held, refused) => {
        navigator.locks.request(name, () => new Promise(() => held(true))).catch(refused);
      }).catch(() => false),
  };
  expose(Object.assign(api, lifeline));
}
