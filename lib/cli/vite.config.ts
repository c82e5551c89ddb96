import { defineConfig } from 'vite';

/** The command line as files that plain `node` runs, with its packages inside. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'lib/cli/main.ts',
    outDir: '.output/cli',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { output: { entryFileNames: 'linksweep.js', postBanner: '#!/usr/bin/env node' } },
  },
});
