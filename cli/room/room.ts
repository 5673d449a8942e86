/** Who is in a room, what it runs, and what they have measured. It knows nothing of HTTP but the statuses. */
import type { Report } from '../../workers/results/schema.ts';
import { canonical, summaryOf } from '../../workers/results/summary.ts';
import type { Assignment, Overview, Settings } from '../../web/room/protocol.ts';
import type { Entry, Journal } from './journal.ts';

export const LIMITS = {
  participants: 1000,
  postsPerRound: 10,
  bodyBytes: 128_000,
  fileBytes: 200_000_000,
  requestsPerMinute: { participant: 120, newcomers: 1200, lecturer: 600 },
};

/** A page reports every few seconds, but is silent during a run, and a phone may sleep. */
const SILENCE_MS = 300_000;

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

interface RoundState {
  settings: Settings;
  results: Map<string, { result: Report; posts: number }>;
}

export class Room {
  private readonly rounds = new Map<number, RoundState>();
  private readonly present = new Map<string, { running: boolean; heardAt: number }>();
  private latest = 0;
  private commanded: Settings | undefined;

  constructor(private readonly journal: Journal) {
    for (const entry of journal.past) this.apply(entry);
  }

  get settings(): Settings | undefined {
    return this.rounds.get(this.latest)?.settings;
  }

  startRound(settings: Settings, fromCommand?: true): void {
    this.record({ round: this.latest + 1, settings, fromCommand });
  }

  /** A restart with the same command line must not undo what the lecturer has chosen since. */
  obeyCommand(settings: Settings): void {
    if (![this.commanded, this.settings].some((known) => canonical(known) === canonical(settings)))
      this.startRound(settings, true);
  }

  knows(participant: string): boolean {
    return this.present.has(participant);
  }

  attend(participant: string, running: boolean): Assignment {
    if (!this.knows(participant)) this.dismissSilent();
    if (!this.knows(participant) && this.present.size >= LIMITS.participants) {
      throw new Refused(503, `The room is full, at ${LIMITS.participants} devices.`);
    }
    this.present.set(participant, { running, heardAt: Date.now() });
    const { settings, results } = this.round(this.latest);
    return { round: this.latest, settings, done: results.has(participant) };
  }

  /** A participant has one result in a round. A later one takes its place, and a repeated one changes nothing. */
  post(participant: string, round: number, report: Report): Assignment {
    this.attend(participant, false);
    const { settings, results } = this.round(round);
    const [result, earlier] = [summaryOf(report), results.get(participant)];
    // A device may take fewer workers after running out of memory, and fewer of the suite's phases on a coarse clock.
    const leeway = settings.view === 'standard' ? { phases: 0 } : { workers: 0 };
    if (canonical({ ...result.config, ...leeway }) !== canonical({ ...settings, ...leeway })) {
      throw new Refused(409, `The result is not of round ${round}’s config.`);
    }
    if (canonical(result) !== canonical(earlier?.result)) {
      if (earlier && earlier.posts >= LIMITS.postsPerRound) {
        throw new Refused(409, `A device may send ${LIMITS.postsPerRound} results in a round.`);
      }
      if (this.journal.bytes > LIMITS.fileBytes) throw new Refused(409, 'The room’s file is full.');
      this.record({ round, participant, result });
    }
    return this.attend(participant, false);
  }

  overview(round = this.latest): Omit<Overview, 'joinUrl'> {
    this.dismissSilent();
    const { settings, results } = this.round(round);
    const present = round === this.latest ? [...this.present] : [];
    const counts = {
      joined: new Set([...present.map(([participant]) => participant), ...results.keys()]).size,
      running: present.filter(([, { running }]) => running).length,
      done: results.size,
    };
    return {
      round,
      latestRound: this.latest,
      settings,
      counts,
      results: [...results.values()].map(({ result }) => result),
    };
  }

  private round(number: number): RoundState {
    const round = this.rounds.get(number);
    if (!round) throw new Refused(404, `There is no round ${number}.`);
    return round;
  }

  private dismissSilent(): void {
    for (const [participant, { heardAt }] of this.present) {
      if (Date.now() - heardAt > SILENCE_MS) this.present.delete(participant);
    }
  }

  private record(entry: Entry): void {
    this.journal.append(entry);
    this.apply(entry);
  }

  private apply(entry: Entry): void {
    if ('settings' in entry) {
      this.rounds.set((this.latest = entry.round), { settings: entry.settings, results: new Map() });
      if (entry.fromCommand) this.commanded = entry.settings;
      return;
    }
    const results = this.rounds.get(entry.round)?.results;
    results?.set(entry.participant, { result: entry.result, posts: (results.get(entry.participant)?.posts ?? 0) + 1 });
  }
}
