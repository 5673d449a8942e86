import type { Settings } from './protocol.ts';

const FACETS = ['topology', 'n', 'cert', 'sig', 'verify', 'engines'];

export function settingsInWords(settings: Settings): string {
  if (settings.view === 'standard') return `Standard suite ${String(settings.suite)}`;
  return FACETS.map((name) => `${name === 'n' ? 'n=' : ''}${String(settings[name])}`).join(' · ');
}
