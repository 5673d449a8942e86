/** Light or dark: the system's choice, unless the visitor has made one. */
import { Store } from './store.ts';
import { tabMemory } from './tab-memory.ts';

export type Theme = 'light' | 'dark';

const chosen = tabMemory<Theme>('theme');
const system = matchMedia('(prefers-color-scheme: dark)');
const preferred = (): Theme => chosen.read() ?? (system.matches ? 'dark' : 'light');

export const theme = new Store(preferred());

const apply = () => void (document.documentElement.dataset.theme = theme.get());
apply();
theme.subscribe(apply);
system.addEventListener('change', () => theme.set(preferred()));

export function toggleTheme(): void {
  theme.set(theme.get() === 'dark' ? 'light' : 'dark');
  chosen.write(theme.get());
}
