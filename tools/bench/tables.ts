/** One browser's measurements as tables. Every ratio is between engines of one run. */
import type { BrowserName } from '../../cli/browsers/catalogue.ts';
import type { Table } from '../../web/figures/model.ts';
import type { AnySeries, Series } from '../../workers/experiments/result.ts';
import { type Estimate, ratio } from '../../workers/measure/statistics.ts';
import { canonical } from '../../workers/results/summary.ts';
import { MOST_GROWTH, standing, targetOf } from './targets.ts';

const COMPARED = ['blst (ms)', 'mcl (ms)', 'mcl ÷ blst', 'Target'];

const timeOf = (series: AnySeries) => (series.kind === 'leader' ? series.leaderMs! : series.timeMs);

function compared(own: AnySeries, all: readonly AnySeries[], browser: BrowserName) {
  const rival = all.find(({ engine, config }) => engine === 'mcl' && canonical(config) === canonical(own.config))!;
  const times = ratio(timeOf(rival), timeOf(own));
  return [timeOf(own), timeOf(rival), times, standing(times, targetOf(own, browser))];
}

function phasesOf(all: readonly AnySeries[], sizes: readonly number[]): Series[] {
  return all
    .filter((one) => one.kind === 'leader')
    .filter((one) => one.engine === 'blst' && sizes.includes(one.config.n));
}

export function operationTable(all: readonly AnySeries[], browser: BrowserName, native: Map<string, Estimate>): Table {
  const own = all.filter((one) => one.kind === 'operation').filter(({ engine }) => engine === 'blst');
  return {
    columns: ['Operation', 'Group', 'n', ...COMPARED, 'Native (ms)', 'blst ÷ native'],
    rows: own.map((one) => {
      const { operation, sig, n } = one.config;
      const ceiling = native.get(canonical(one.config))!;
      return [operation, sig, n, ...compared(one, all, browser), ceiling, ratio(one.timeMs, ceiling)];
    }),
  };
}

export function phaseTable(all: readonly AnySeries[], browser: BrowserName): Table {
  return {
    columns: ['Leader’s phase', 'Group', 'n', ...COMPARED],
    rows: phasesOf(all, [7, 63, 1024]).map((one) => {
      const { verify, sig, n } = one.config;
      return [verify, sig, n, ...compared(one, all, browser)];
    }),
  };
}

export function growthTable(all: readonly AnySeries[]): Table {
  const largest = phasesOf(all, [1024]);
  return {
    columns: ['Growth of the phase', 'Group', 'n = 100 (ms)', 'n = 1024 (ms)', 'Times', 'Target'],
    rows: phasesOf(all, [100]).map((small) => {
      const { verify, sig } = small.config;
      const large = largest.find(({ config }) => config.verify === verify && config.sig === sig)!;
      const growth = ratio(timeOf(large), timeOf(small));
      const verdict = `${growth.median <= MOST_GROWTH ? 'within' : 'EXCEEDS'} ${MOST_GROWTH}`;
      return [verify, sig, timeOf(small), timeOf(large), growth, verdict];
    }),
  };
}
