// JavaScript, because Node loads it uncompiled from svelte.config.js.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const SOURCES = [
  'src',
  'static',
  'tools/messages',
  'tools/serve',
  'tools/manifest.ts',
  'package-lock.json',
  'svelte.config.js',
  'vite.config.ts',
];

/** Made by the build itself. */
const COMPILED = 'src/lib/i18n/compiled';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const full = join(ROOT, path);
  if (!existsSync(full) || path.endsWith('.test.ts') || path === COMPILED) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/**
 * A hash of everything that the build is made from. It is the release's name, so publishing the
 * same source again offers nobody an update.
 * @returns {string}
 */
export function fingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesAt)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 12);
}
