/** A student's place in a room: runs each round's config once, and posts results only with consent. */
import type { Experiment } from '../../workers/experiments/experiment.ts';
import { leaderExperiment } from '../../workers/experiments/leader/index.ts';
import { type Draft, readQuery, writeQuery } from '../../workers/experiments/parameters.ts';
import { standardExperiment } from '../../workers/experiments/standard/index.ts';
import type { Report } from '../../workers/results/schema.ts';
import { summaryOf } from '../../workers/results/summary.ts';
import { route } from '../app/route.ts';
import { Store } from '../app/store.ts';
import { deviceMemory, tabMemory } from '../app/tab-memory.ts';
import { labelled } from '../library/device-label.ts';
import { randomId } from '../library/random-id.ts';
import { crash } from '../run/crash-guard.ts';
import { runs, start } from '../run/runner.ts';
import type { Assignment } from './protocol.ts';
import { type Credentials, Refusal, request, troubleWith } from './request.ts';

/** The part that outlasts a reload. */
interface Remembered {
  agreed: boolean;
  unsent: { round: number; result: Report }[];
}

interface SeatState extends Remembered {
  assignment?: Assignment;
  trouble?: string;
  /** Why the room turned the last result down. */
  rejection?: string;
}

const POLL_MS = 2000;

const isRunning = () => runs.get().latest?.status === 'running';

export class Seat {
  readonly state: Store<SeatState>;
  private readonly credentials: Credentials;
  private readonly memory;
  private startedRound: number | undefined;

  constructor(key: string) {
    // One identity for all tabs, so that scanning the code twice does not count twice.
    const identity = deviceMemory<string>(`participant:${key}`);
    this.credentials = { key, participant: identity.read() ?? randomId() };
    identity.write(this.credentials.participant);
    this.memory = tabMemory<Remembered>(`seat:${key}`);
    this.state = new Store<SeatState>(this.memory.read() ?? { agreed: false, unsent: [] });
    addEventListener('pagehide', () => void this.report(false).catch(() => undefined));
    void this.attend();
  }

  readonly agree = (agreed: boolean): void => this.update({ agreed });

  readonly launch = async (change: Draft = {}): Promise<void> => {
    const { round, settings } = this.state.get().assignment!;
    this.startedRound = round;
    void this.report(true).catch(() => undefined);
    const query = writeQuery({ ...settings, ...change });
    await (settings.view === 'standard' ? run(standardExperiment, query) : run(leaderExperiment, query));
    const { status, result } = runs.get().room ?? {};
    if (status !== 'done' || !result) return;
    const earlier = this.state.get().unsent.filter((post) => post.round !== round);
    this.update({ unsent: [...earlier, { round, result: summaryOf(result) }], rejection: undefined });
  };

  /** Silent during a run. A post that fails is simply still unsent the next time round. */
  private async attend(): Promise<void> {
    for (;;) {
      if (!isRunning()) await this.exchange().catch((error: unknown) => this.update({ trouble: troubleWith(error) }));
      await new Promise((resolve) => setTimeout(resolve, POLL_MS * (0.75 + Math.random() / 2)));
    }
  }

  private async exchange(): Promise<void> {
    const assignment = await this.report(false);
    this.update({ assignment, trouble: undefined });
    const measured = assignment.done || this.state.get().unsent.some(({ round }) => round === assignment.round);
    await this.deliver();
    const isFree = route.get().view === 'room' && !isRunning() && !crash.get() && !document.hidden;
    if (measured) this.startedRound = assignment.round;
    if (this.startedRound !== assignment.round && isFree) void this.launch();
  }

  private async deliver(): Promise<void> {
    for (const post of this.state.get().unsent) {
      if (!this.state.get().agreed) return;
      const outcome = await request<Assignment>(this.credentials, 'results', {
        ...post,
        result: labelled(post.result),
      }).then(
        (assignment) => ({ assignment }),
        (error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          return { rejection: error.message };
        },
      );
      this.update({ ...outcome, unsent: this.state.get().unsent.filter((other) => other !== post) });
    }
  }

  private report(running: boolean): Promise<Assignment> {
    return request(this.credentials, 'presence', { running });
  }

  private update(change: Partial<SeatState>): void {
    this.state.set({ ...this.state.get(), ...change });
    const { agreed, unsent } = this.state.get();
    this.memory.write({ agreed, unsent });
  }
}

async function run<Config>(experiment: Experiment<Config>, query: string): Promise<void> {
  const { config } = experiment.parse(readQuery(query, Object.keys(experiment.parameters)));
  if (config) await start('room', experiment, config);
}
