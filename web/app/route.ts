/** The query string is the page's only route. */
import { normalise, oneOf, parse, type Problem, readQuery } from '../../workers/experiments/parameters.ts';
import { Store } from './store.ts';
import { isView, type View, VIEW_NAMES, VIEWS } from './views.ts';

export const PAGE_PARAMETERS = {
  view: {
    label: 'View',
    help: 'Which view opens.',
    fallback: 'leader',
    ...oneOf(Object.fromEntries(VIEW_NAMES.map((name) => [name, VIEWS[name].label]))),
  },
  run: { label: 'Run', help: 'With 1, the run starts at once.', fallback: '0', ...oneOf({ '0': 'No', '1': 'Yes' }) },
};

export type { View };

export interface Route {
  /** Counts arrivals, so that each one starts its view afresh from the query. */
  visit: number;
  query: string;
  view: View;
  autorun: boolean;
  problems: Problem[];
}

function read(visit: number): Route {
  const query = location.search;
  const draft = readQuery(query, Object.keys(PAGE_PARAMETERS));
  const { config, problems } = parse(PAGE_PARAMETERS, draft);
  const asked = normalise(draft.view ?? '');
  const view = isView(asked) ? asked : 'leader';
  // Going back to a link that ran does not run it again.
  return { visit, query, view, autorun: config?.run === '1' && visit === 0, problems };
}

export const route = new Store(read(0));

/** Where each view was left. */
const lastQuery = new Map<View, string>();

function arrive(): void {
  route.set(read(route.get().visit + 1));
}

addEventListener('popstate', arrive);

export function linkTo(view: View): string {
  return lastQuery.get(view) || `?view=${view}`;
}

export function navigate(query: string): void {
  lastQuery.set(route.get().view, location.search);
  history.pushState(null, '', query);
  arrive();
}

/** Keeps the address in step with the form, without adding to the history. */
export function rewrite(query: string): void {
  history.replaceState(null, '', query);
  lastQuery.set(route.get().view, location.search);
}
