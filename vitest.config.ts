import { sveltekit } from '@sveltejs/kit/vite';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { messages } from './tools/messages/plugin.ts';

const tests = ['src', 'tools'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => normalizePath(join(folder, name))),
);

// A file that fakes a global, a timer or a module needs a worker of its own. The others share
// workers, so that the rules and the strategy are loaded and warmed up only once.
const FAKES = /\bvi\.|fake-indexeddb|support\/tabs/;
const faking = tests.filter((file) => FAKES.test(readFileSync(file, 'utf8')));

const project = (test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration => ({
  plugins: [sveltekit()],
  test: {
    setupFiles: ['tools/messages/english.ts'],
    pool: 'threads',
    testTimeout: 60_000,
    ...test,
  },
});

export default defineConfig({
  plugins: [messages()],
  test: {
    // By default one core is left idle, which on two cores doubles the run.
    maxWorkers: '100%',
    projects: [
      project({
        name: 'shared',
        include: ['{src,tools}/**/*.test.ts'],
        exclude: faking,
        isolate: false,
      }),
      project({ name: 'isolated', include: faking }),
    ],
  },
});
