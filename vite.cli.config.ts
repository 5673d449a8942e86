/** Bundles the command line with its libraries, so that the package installs with no dependencies and no build. */
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'cli/main.ts',
    target: 'node20',
    outDir: 'bin',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'quorumlab.js', codeSplitting: false } },
  },
});
