/** The tables of docs/parameters.md come from the schemas. `npx vitest run -u docs` rewrites them. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { leaderExperiment } from '../leader/index.ts';
import { brunnerExperiment } from '../papers/brunner.ts';
import { PAPER_PARAMETERS } from '../papers/parameters.ts';

const PAGE = resolve(import.meta.dirname, '../../../docs/parameters.md');

const SECTIONS = {
  '`view=leader`': leaderExperiment.parameters,
  '`view=papers`': { ...PAPER_PARAMETERS, ...brunnerExperiment.parameters },
};

function table(parameters) {
  const rows = Object.entries(parameters).map(([name, { allows, list, fallback, help }]) => {
    const values = list ? `${allows.replace(/, or a comma list.*/, '')}; a list` : allows;
    return `| \`${name}\` | ${values} | \`${fallback}\` | ${help} |\n`;
  });
  return `| Parameter | Values | Default | Meaning |\n|-|-|-|-|\n${rows.join('')}`;
}

test('the documented parameters are the real ones', async () => {
  let page = readFileSync(PAGE, 'utf8');
  for (const [heading, parameters] of Object.entries(SECTIONS)) {
    const oldTable = new RegExp(`(?<=## ${heading}\n\n)(\\|.*\n)+`);
    expect(page).toMatch(oldTable);
    page = page.replace(oldTable, () => table(parameters));
  }
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
