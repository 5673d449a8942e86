import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { publishState } from './run/public-state.ts';
import './styles/index.css';

publishState();
createRoot(document.getElementById('root')!).render(<App />);
