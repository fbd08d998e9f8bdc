import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import { expect, test } from 'vitest';
import { trimmed } from './trim-framework';

const source = (file: string) => normalizePath(resolve('src', file));

test.each([
  ['routes/+layout.ts', 'export const ssr = true;'],
  ['routes/game/+page.ts', 'export async function load() {}'],
  ['hooks.ts', 'export const reroute = () => {};'],
  ['lib/a.ts', "import { invalidate } from '$app/navigation';"],
  ['routes/game/[id]/+page.svelte', '<p></p>'],
  ['lib/A.svelte', '<a href="./" data-sveltekit-preload-code>Home</a>'],
  ['lib/A.svelte', '<a href="./" data-sveltekit-reload>Home</a>'],
  ['lib/A.svelte', '<form class="stack" action="./scores"></form>'],
  ['lib/A.svelte', '<p style="color: red"></p>'],
])('the build stops, and says why, when %s has %s', (file, text) => {
  expect(() => trimmed(source(file), text)).toThrow(/The build leaves out/);
});

test('ordinary source passes untouched', () => {
  const text = '<!-- Slow to load. --><p style:color="red">{list[0]}</p>';
  expect(trimmed(source('routes/+page.svelte'), text)).toBe(text);
});

test('the build stops when an upgrade has changed what a cut expects', () => {
  const path = '/node_modules/svelte/src/internal/flags/index.js';
  expect(() => trimmed(path, 'export var flag = false;')).toThrow(/no longer has/);
});
