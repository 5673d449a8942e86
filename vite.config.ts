import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';
import { hosting, PAGE_HEADERS } from './tools/hosting-plugin.ts';
import { lazyZod } from './tools/lazy-zod-plugin.ts';
import { versionIn } from './tools/wasm/toolchain.ts';
import { POLICY } from './web/hosting/headers.ts';

/** The development server injects inline scripts and styles, which the policy forbids. */
const { [POLICY]: _, ...developmentHeaders } = PAGE_HEADERS;

const packageVersion = (folder: string) => versionIn(`${folder}/package.json`, /"version": "(.+?)"/);

/** WebKit runs a worker's entry a second time if a chunk imports from it, so the entry must export nothing. */
const bareEntry: Plugin = {
  name: 'bare-entry',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
};

export default defineConfig({
  base: './',
  plugins: [react(), hosting, lazyZod],
  define: {
    VERSIONS: {
      quorumlab: packageVersion('.'),
      blst: versionIn('Cargo.lock', /name = "blst"\s+version = "(.+)"/),
      noble: packageVersion('node_modules/@noble/curves'),
      mcl: packageVersion('node_modules/mcl-wasm'),
    },
  },
  worker: {
    format: 'es',
    plugins: () => [bareEntry],
    // A hundred workers start at once, so all that they need, the builds' bindings included, is one file.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: 'replica', test: /(replica\/api\.ts|pool\/serve\.ts|\/wasm\/.+\/bls\.js)$/ }],
        },
      },
    },
  },
  server: { headers: developmentHeaders, watch: { ignored: ['**/target/**'] } },
  preview: { headers: PAGE_HEADERS },
  test: {
    include: ['{cli,crates,tools,web,workers}/**/*.test.ts'],
    // Later versions of Node have relaxed SIMD without the flag.
    execArgv: process.versions.node.startsWith('20.') ? ['--experimental-wasm-relaxed-simd'] : [],
    testTimeout: 120_000,
  },
});
