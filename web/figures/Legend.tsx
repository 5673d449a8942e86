import { useStore } from '../app/store.ts';
import { theme } from '../app/theme.ts';
import type { Plot } from './model.ts';
import { barColour, lineStyle, PALETTES } from './palette.ts';

/** In HTML, so that it wraps and never takes room from the chart. */
export function Legend({ plot }: { plot: Plot }) {
  const palette = PALETTES[useStore(theme)];
  return (
    <ul className="legend">
      {plot.traces.map(({ label, hue, pattern, marker, foreign }, i) => {
        const { outline, dashes } = lineStyle(marker ?? i, pattern);
        const fill = plot.kind === 'bars' ? barColour(palette, hue, foreign) : palette[foreign ? 'paper' : hue];
        return (
          <li key={label}>
            <svg
              viewBox={plot.kind === 'lines' ? '-16 -7 32 14' : '-7 -7 14 14'}
              stroke={palette[hue]}
              strokeWidth="1.5"
              aria-hidden="true"
            >
              {plot.kind === 'lines' && <path d="M-16 0h32" strokeDasharray={dashes.join(' ')} />}
              <path d={plot.kind === 'lines' ? outline : 'M-5-5h10v10h-10z'} fill={fill} />
            </svg>
            {label}
          </li>
        );
      })}
    </ul>
  );
}
