import { type BrunnerConfig, brunnerExperiment } from '../../../workers/experiments/papers/brunner.ts';
import type { Paper } from '../paper.ts';
import { claims } from './claims.ts';
import { findings } from './findings.ts';
import { CITATION, CREDIT } from './published.ts';
import { Readings } from './readings.ts';
import { tables } from './tables.ts';

export const brunner: Paper<BrunnerConfig> = {
  headline: 'Does Brunner’s thesis on threshold signatures hold on this device?',
  citation: CITATION,
  credit: CREDIT,
  experiment: brunnerExperiment,
  summary: ({ setting, engines }) => `Tables 5.1 to 5.9 · ${setting} · ${engines.join(', ')}`,
  report(result, engine, { engines, setting }) {
    const shown = new Readings(result, engine);
    const all = [...new Set(engines)].map((name) => new Readings(result, name));
    return {
      gap:
        setting === 'quick' && engine !== engines[0]
          ? `The quick setting measures unreduced coefficients and the three findings with ${engines[0]} alone. The full one adds ${engine}.`
          : undefined,
      claims: claims(shown, all),
      sections: [
        { title: 'The nine tables', exhibits: tables(shown) },
        { title: 'What the thesis missed', exhibits: findings(shown) },
      ],
    };
  },
};
