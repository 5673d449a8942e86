/** Ties a view's form, its address and its run together. */
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Experiment } from '../../workers/experiments/experiment.ts';
import { type Draft, type Problem, readQuery, writeQuery } from '../../workers/experiments/parameters.ts';
import type { AnySeries, Series } from '../../workers/experiments/result.ts';
import { rewrite, type Route } from '../app/route.ts';
import { useStore } from '../app/store.ts';
import { crash } from './crash-guard.ts';
import { publishRefusal } from './public-state.ts';
import { type Run, runs, start } from './runner.ts';

export interface Session<Config, Kind extends AnySeries = Series> {
  draft: Draft;
  /** Undefined while the draft has problems. */
  config: Config | undefined;
  problems: Problem[];
  run: Run<Kind> | undefined;
  /** The draft's last valid config, so that pictures hold still while the form is half typed. */
  planned: Config;
  /** That of `run`, or `planned` if there has been none. */
  shown: Config;
  edit: (change: Draft) => void;
  /** Runs the draft, after a last change if one is given. */
  launch: (change?: Draft) => void;
}

const CRASH_MESSAGE = 'The last run ended this tab, so it was not started again.';

export function useExperiment<Config, Kind extends AnySeries>(
  experiment: Experiment<Config, Kind>,
  route: Route,
): Session<Config, Kind> {
  const [draft, setDraft] = useState(() => draftOf(experiment, route.query));
  const [linkProblems, setLinkProblems] = useState(route.problems);
  const { config, problems } = useMemo(() => experiment.parse(draft), [experiment, draft]);
  const [planned, setPlanned] = useState(() => config ?? experiment.parse({}).config!);
  if (config && config !== planned) setPlanned(config);
  // oxlint-disable-next-line no-unsafe-type-assertion -- a view's runs are all of its own experiment.
  const run = useStore(runs)[route.view] as Run<Kind> | undefined;
  const query = run?.query;
  const ran = useMemo(
    () => (query ? experiment.parse(draftOf(experiment, query)).config : undefined),
    [experiment, query],
  );

  function apply(change: Draft): Config | undefined {
    const next = { ...draft, ...change };
    const parsed = experiment.parse(next).config;
    setDraft(next);
    setLinkProblems([]);
    if (parsed) rewrite(writeQuery(experiment.settings(parsed)));
    return parsed;
  }

  const arrive = useEffectEvent(() => {
    const refusals = [...linkProblems, ...problems].map(({ message }) => message);
    if (refusals.length > 0) publishRefusal(refusals.join(' '));
    else if (route.autorun && crash.get()) publishRefusal(CRASH_MESSAGE);
    else if (route.autorun && config) void start(route.view, experiment, config);
  });
  useEffect(() => arrive(), []);

  return {
    draft,
    config,
    problems: [...linkProblems, ...problems],
    run,
    planned,
    shown: ran ?? planned,
    edit: (change) => void apply(change),
    launch(change = {}) {
      const parsed = apply(change);
      if (parsed) void start(route.view, experiment, parsed);
    },
  };
}

function draftOf(experiment: Pick<Experiment<unknown>, 'parameters' | 'loosen'>, query: string): Draft {
  const draft = readQuery(query, Object.keys(experiment.parameters));
  return experiment.loosen?.(draft) ?? draft;
}
