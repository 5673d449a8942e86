import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { keepFinishedRuns } from './app/keep-runs.ts';
import { settleIsolation } from './hosting/isolation.ts';
import { keepOfflineCopy } from './hosting/offline.ts';
import { publishState } from './run/public-state.ts';
import './styles/index.css';

function open(): void {
  keepFinishedRuns();
  createRoot(document.getElementById('root')!).render(<App />);
}

publishState();
keepOfflineCopy();
void settleIsolation().then((staying) => staying && open());
