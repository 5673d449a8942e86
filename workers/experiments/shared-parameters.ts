/** The parameters that every experiment takes. */
import { integer, listOf, oneOf, orAuto } from './parameters.ts';

export const MAX_PHASES = 1000;

export const engines = {
  label: 'Engines',
  help: 'The libraries that do the same work, side by side.',
  fallback: 'blst,noble',
  ...listOf(oneOf({ blst: 'blst', noble: 'noble', mcl: 'mcl', 'blst-stock': 'blst-stock' })),
};

export const seed = {
  label: 'Seed',
  help: 'Fixes the keys, the messages and the signer sets.',
  fallback: '1',
  ...integer(0, Number.MAX_SAFE_INTEGER),
};

export const workers = {
  label: 'Most workers',
  help: 'Past this many, followers share workers. Auto is 100, or 8 on a phone or tablet.',
  fallback: 'auto',
  ...orAuto(integer(2, 256)),
};
