import adapter from '@sveltejs/adapter-static';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from './tools/fingerprint.js';

// Kit's route announcer carries one inline style.
const ANNOUNCER_STYLE = 'sha256-S8qMpvofolR8Mpjy4kQvEm7m1q8clzU4dfDH0AmvZjo=';

// Kit names its own inline script in the policy, but not the template's.
const template = readFileSync(join(import.meta.dirname, 'src/app.html'), 'utf8');
const scriptHashes = [...template.matchAll(/<script id="\w+">([^]*?)<\/script>/g)].map(
  ([, script = '']) =>
    /** @type {const} */ (
      `sha256-${createHash('sha256').update(script.replaceAll('\r\n', '\n')).digest('base64')}`
    ),
);

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    warningFilter: (warning) => !warning.filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    version: { name: fingerprint() },
    serviceWorker: { register: false },
    typescript: {
      config(config) {
        config.include.push('../tools/**/*.ts', '../vitest.config.ts');
        config.include = config.include.filter((path) => !/^\.\.\/tests?\//.test(path));
        config.exclude = ['../node_modules/**', '../**/*.test.ts', '../src/service-worker/**'];
      },
    },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        'script-src': ['self', 'wasm-unsafe-eval', ...scriptHashes],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-hashes', ANNOUNCER_STYLE],
        'img-src': ['self', 'blob:'],
        'connect-src': ['self'],
        'worker-src': ['self'],
        'manifest-src': ['self'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
  },
};
