/** One colour for each engine and each operation, everywhere. */
import type { EngineName } from '../../workers/engines/catalogue.ts';
import type { Part } from '../../workers/measure/breakdown.ts';
import type { Theme } from '../app/theme.ts';

export type Hue = EngineName | Part | 'published';

export type Palette = Record<Hue | 'text' | 'grid' | 'paper', string>;

/** The engines take Okabe and Ito's colour-blind-safe hues. The operations step in lightness, for greyscale. */
export const PALETTES: Record<Theme, Palette> = {
  light: {
    blst: '#005f9e',
    noble: '#e69f00',
    mcl: '#cc79a7',
    'blst-stock': '#009e73',
    published: '#6b7280',
    decode: '#f6dfa4',
    hash: '#dd6496',
    pairings: '#4b2e83',
    combine: '#b8926a',
    text: '#39424e',
    grid: '#e6e9ee',
    paper: '#ffffff',
  },
  dark: {
    blst: '#56b4e9',
    noble: '#f2b134',
    mcl: '#cc79a7',
    'blst-stock': '#2bc49a',
    published: '#9aa4b2',
    decode: '#f6dfa4',
    hash: '#e878a6',
    pairings: '#7657c4',
    combine: '#b8926a',
    text: '#c3cbd6',
    grid: '#28303b',
    paper: '#161b22',
  },
};

/** Chart.js's name for each marker, and its outline around the origin for the page's legend. */
const MARKERS = [
  ['circle', 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0'],
  ['triangle', 'M0-5l4.5 8h-9z'],
  ['rect', 'M-3.5-3.5h7v7h-7z'],
  ['rectRot', 'M0-5l5 5-5 5-5-5z'],
  ['crossRot', 'M-4-4l8 8m0-8l-8 8'],
  ['star', 'M-3.5-3.5l7 7m0-7l-7 7M-5 0h10M0-5v10'],
  ['cross', 'M-5 0h10M0-5v10'],
] as const;

const DASHES = [[], [7, 4], [2, 3], [10, 3, 2, 3], [14, 5], [4, 7]];

/** Shape and dashes tell lines apart without colour. */
export function lineStyle(index: number, pattern = 0) {
  const [marker, outline] = MARKERS[index % MARKERS.length]!;
  return { marker, outline, dashes: DASHES[pattern % DASHES.length]! };
}

/** Bars from another run are paler. */
export function barColour(palette: Palette, hue: Hue, foreign: boolean | undefined): string {
  return foreign ? `${palette[hue]}66` : palette[hue];
}
