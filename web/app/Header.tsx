import { Link } from '../components/Link.tsx';
import { platform } from '../run/platform.ts';
import { linkTo, type View } from './route.ts';
import { useStore } from './store.ts';
import { theme, toggleTheme } from './theme.ts';
import { VIEW_NAMES, VIEWS } from './views.ts';

export function Header({ view }: { view: View }) {
  const found = useStore(platform);
  const other = useStore(theme) === 'dark' ? 'light' : 'dark';
  return (
    <header className="masthead">
      <span className="brand">
        <img src="./icon.svg" alt="" width="28" height="28" />
        Quorumlab
      </span>
      <nav aria-label="Views">
        {VIEW_NAMES.filter((name) => !VIEWS[name].unlisted).map((target) => (
          <Link key={target} to={linkTo(target)} current={target === view}>
            {VIEWS[target].label}
          </Link>
        ))}
      </nav>
      {found && <span className="kernel">Kernel: {found.kernel.label}</span>}
      <button type="button" className="icon" onClick={toggleTheme} aria-label={`Switch to the ${other} theme`}>
        <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
          <circle cx="10" cy="10" r="7.5" fill="none" stroke="currentColor" strokeWidth="1.5" />
          <path d="M10 2.5v15a7.5 7.5 0 0 0 0-15" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}
