import { defineConfig } from 'vite';

// Node 20 cannot run TypeScript, and the package has no dependencies: the command is one file.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'tools/serve/main.ts',
    outDir: 'dist',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'thrice.js', banner: '#!/usr/bin/env node' } },
  },
});
