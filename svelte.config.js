import adapter from '@sveltejs/adapter-static';
import { readdirSync } from 'node:fs';
import { fingerprint } from './tools/fingerprint.js';

// Kit's route announcer carries one inline style.
const ANNOUNCER_STYLE = 'sha256-S8qMpvofolR8Mpjy4kQvEm7m1q8clzU4dfDH0AmvZjo=';

const components = readdirSync(`${import.meta.dirname}/src`, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.svelte'))
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .sort();

/**
 * Numbers compress far better than hashes. A file made while the dev server runs gets a hash.
 * @type {NonNullable<import('svelte/compiler').CompileOptions['cssHash']>}
 */
function scopeClass({ filename, hash }) {
  const number = components.findIndex((file) => filename.endsWith(file));
  return number < 0 ? `_h${hash(filename)}` : `_${number}`;
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    cssHash: scopeClass,
    warningFilter: (warning) => !warning.filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    version: { name: fingerprint() },
    serviceWorker: { register: false },
    typescript: {
      config(config) {
        config.include.push('../tools/**/*.ts');
        config.include = config.include.filter((path) => !/^\.\.\/tests?\//.test(path));
        config.exclude = ['../node_modules/**', '../**/*.test.ts', '../src/service-worker/**'];
      },
    },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        'script-src': ['self', 'wasm-unsafe-eval'],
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
