import { sveltekit } from '@sveltejs/kit/vite';
import { SvelteKitPWA } from '@vite-pwa/sveltekit';
import { defineConfig } from 'vite';
import { manifest } from './tools/manifest.ts';
import { messages } from './tools/messages/plugin.ts';

export default defineConfig({
  plugins: [
    messages(),
    sveltekit(),
    // Every path is relative, so that one build works at the root and under any sub-path.
    SvelteKitPWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'service-worker.js',
      injectRegister: false,
      base: './',
      scope: './',
      manifest,
      injectManifest: {
        globPatterns: ['client/**/*', 'prerendered/**/*.html'],
        globIgnores: ['server/**', 'client/screenshots/**', 'client/service-worker.js'],
        // Names each file as it is in build/.
        manifestTransforms: [
          (entries) => ({
            manifest: entries.map((entry) => ({
              ...entry,
              url: entry.url.replace(/^(client|prerendered\/pages)\//, ''),
            })),
          }),
        ],
      },
    }),
  ],
  worker: { format: 'es' },
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The oldest browsers that the README names.
    target: ['chrome111', 'safari16.4', 'ios16.4', 'firefox114'],
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Each file is a trip through the service worker. Left apart, these would be eighty of them.
      output: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 3 }] } },
    },
  },
});
