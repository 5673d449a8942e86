/**
 * zod's schemas are one module, so those that only the result schema uses would be bundled into the first view with
 * the parameters' few. A second copy, told apart by a query, stays in the lazily loaded chunk.
 */
import type { Plugin } from 'vite';

const COPY = '?lazy';

export const lazyZod: Plugin = {
  name: 'lazy-zod',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (!importer.endsWith(COPY) && !(source === 'zod/mini' && importer.endsWith('results/schema.ts'))) return null;
    const resolved = await this.resolve(source, importer.replace(COPY, ''));
    return resolved && { id: resolved.id + COPY, moduleSideEffects: false };
  },
};
