import type { Collector, Scheme } from './scheme.ts';

/** The scheme with some methods of each of its collectors replaced. */
export function decorate(scheme: Scheme, overrides: (collector: Collector) => Partial<Collector>): Scheme {
  return {
    ...scheme,
    collector() {
      const collector = scheme.collector();
      return { ...collector, ...overrides(collector) };
    },
  };
}
