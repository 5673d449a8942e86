/** Scenarios in words. */
import type { Scenario } from '../../workers/experiments/leader/scenario.ts';

const FACETS = {
  topology: ({ topology }: Scenario) => topology,
  fanout: ({ fanout }: Scenario) => fanout && `fanout ${fanout}`,
  n: ({ n }: Scenario) => `n\u00a0=\u00a0${n}`,
  k: ({ k }: Scenario) => `k\u00a0=\u00a0${k}`,
  cert: ({ cert }: Scenario) => (cert === 'multisig' ? 'multisignature' : cert),
  sig: ({ sig }: Scenario) => sig.toUpperCase(),
  verify: ({ verify }: Scenario) => verify,
  signers: ({ signers }: Scenario) => `${signers} signers`,
  invalid: ({ invalid }: Scenario) => `${invalid} bad`,
};

export type Facet = keyof typeof FACETS;

export const ALL_FACETS: Facet[] = ['topology', 'fanout', 'n', 'k', 'cert', 'sig', 'verify', 'signers', 'invalid'];

export function describe(scenario: Scenario, facets: readonly Facet[]): string[] {
  return facets.map((facet) => FACETS[facet](scenario)).filter((words) => typeof words === 'string');
}

/** What most readers need to know: the usual values of `signers` and `invalid` go unsaid. */
export function inShort(scenario: Scenario): string {
  const unsaid = (facet: Facet) =>
    (facet === 'signers' && scenario.signers === 'random') || (facet === 'invalid' && scenario.invalid === 0);
  return describe(
    scenario,
    ALL_FACETS.filter((facet) => !unsaid(facet)),
  ).join(' · ');
}

/** The facets that tell these scenarios apart. A k that merely follows n does not. */
export function varying(scenarios: readonly Scenario[]): Facet[] {
  const count = (key: (scenario: Scenario) => unknown) =>
    new Set(scenarios.map(key).filter((value) => value !== undefined)).size;
  return ALL_FACETS.filter((facet) =>
    facet === 'k' ? count(({ n, k }) => `${n} ${k}`) > count(({ n }) => n) : count((scenario) => scenario[facet]) > 1,
  );
}

/** Every value of every facet, for a caption. */
export function inFull(scenarios: readonly Scenario[]): string {
  const values = (facet: Facet) => [...new Set(scenarios.flatMap((scenario) => scenario[facet] ?? []))];
  return ALL_FACETS.flatMap((facet) => (values(facet).length > 0 ? `${facet} ${values(facet).join(', ')}` : [])).join(
    '; ',
  );
}

/** Numbers the second and later of equal labels, which a value given twice produces. */
export function distinct(labels: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return labels.map((label) => {
    const count = (seen.get(label) ?? 0) + 1;
    seen.set(label, count);
    return count > 1 ? `${label} (${count})` : label;
  });
}
