/** Makes dist/ fit for any static host: the policy inside the page, the service worker, and the list of files. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { parseHeaders, POLICY } from '../web/hosting/headers.ts';
import type { Release } from '../web/hosting/protocol.ts';
import { ROOT } from './shell.ts';

export const PAGE_HEADERS = parseHeaders(readFileSync(join(ROOT, 'public/_headers'), 'utf8'));

/** A visitor needs one kernel set, and mcl only after choosing it. */
const OPTIONAL = /\.wasm$|\/mcl/;

export const hosting: Plugin = {
  name: 'hosting',
  apply: 'build',
  config: () => ({ define: { PAGE_HEADERS } }),
  buildStart() {
    this.emitFile({ type: 'chunk', id: join(ROOT, 'web/hosting/service-worker/sw.ts'), fileName: 'sw.js' });
  },
  transformIndexHtml() {
    // Only a header may restrict framing.
    const content = PAGE_HEADERS[POLICY]!.replace(/; frame-ancestors [^;]*/, '');
    return [{ tag: 'meta', attrs: { 'http-equiv': POLICY, content } }];
  },
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const assets = Object.keys(bundle).filter((path) => path.startsWith('assets/'));
      const entry = Object.values(bundle).find(
        (file) => file.type === 'chunk' && file.facadeModuleId?.endsWith('.html'),
      );
      const release: Release = {
        entry: entry?.fileName ?? this.error('The page has no script.'),
        core: ['icon.svg', ...assets.filter((path) => !OPTIONAL.test(path))],
        optional: assets.filter((path) => OPTIONAL.test(path)),
      };
      this.emitFile({ type: 'asset', fileName: 'files.json', source: JSON.stringify(release) });
    },
  },
};
