import type { MouseEvent, ReactNode } from 'react';
import { navigate } from '../app/route.ts';

/** A link within the page. With a modifier key it is an ordinary link. */
export function Link({ to, current, children }: { to: string; current?: boolean; children: ReactNode }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (!current) navigate(to);
  }
  return (
    <a href={to} onClick={follow} aria-current={current ? 'page' : undefined}>
      {children}
    </a>
  );
}
