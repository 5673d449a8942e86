/** What a room's server and its pages say to each other. docs/room.md lists the requests. */
import { LEADER_PARAMETERS, leaderSettings, parseLeaderConfig } from '../../workers/experiments/leader/config.ts';
import { normalise, parse, type Parsed, readQuery, type Setting } from '../../workers/experiments/parameters.ts';
import { STANDARD_PARAMETERS, SUITE } from '../../workers/experiments/standard/suite.ts';
import type { Report } from '../../workers/results/schema.ts';

export type Settings = Readonly<Record<string, Setting>>;

/** Each change of config starts a round. Rounds count from 1. */
export interface Round {
  round: number;
  settings: Settings;
}

export interface Assignment extends Round {
  /** Whether the room has this participant's result. */
  done: boolean;
}

export interface Overview extends Round {
  latestRound: number;
  joinUrl: string;
  counts: { joined: number; running: number; done: number };
  results: Report[];
}

/** Every parameter of the run that a query asks for. */
export function settingsOf(query: string): Parsed<Settings> {
  const view = normalise(readQuery(query, ['view']).view ?? 'leader');
  if (view === 'standard') {
    const { config, problems } = parse(STANDARD_PARAMETERS, readQuery(query, Object.keys(STANDARD_PARAMETERS)));
    return config ? { config: SUITE.settings, problems: [] } : { problems };
  }
  if (view !== 'leader')
    return { problems: [{ parameter: 'view', message: 'view must be standard or leader in a room.' }] };
  const { config, problems } = parseLeaderConfig(readQuery(query, Object.keys(LEADER_PARAMETERS)));
  return config ? { config: leaderSettings(config), problems: [] } : { problems };
}
