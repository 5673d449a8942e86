/** The page's views, in the order of the menu. Each is a module whose default export takes the route. */
import { type ComponentType, lazy } from 'react';
import type { Route } from './route.ts';

interface Entry {
  label: string;
  /** Absent for the Leader view, which comes with the page so that the first run waits for no further request. */
  Component?: ComponentType<{ route: Route }>;
  /** Reached by a link, and not from the menu. */
  unlisted?: true;
}

function view(label: string, load: () => Promise<{ default: ComponentType<{ route: Route }> }>): Entry {
  return { label, Component: lazy(load) };
}

const TABLE = {
  leader: { label: 'Leader' },
  signatures: view('Signatures', () => import('../signatures/SignaturesView.tsx')),
  papers: view('Papers', () => import('../papers/PapersView.tsx')),
  standard: view('Score', () => import('../standard/StandardView.tsx')),
  compare: view('Compare', () => import('../compare/CompareView.tsx')),
  room: { ...view('Room', () => import('../room/StudentView.tsx')), unlisted: true as const },
};

export type View = keyof typeof TABLE;

export const VIEWS: Record<View, Entry> = TABLE;

export const isView = (name: string): name is View => Object.hasOwn(VIEWS, name);

export const VIEW_NAMES = Object.keys(VIEWS).filter(isView);
