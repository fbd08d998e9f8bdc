import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { report } from '../bench/report';

const BUILD = join(import.meta.dirname, '../../build');

function weigh(title: string, files: readonly string[]): void {
  const sizes = files.map((file) => gzipSync(readFileSync(join(BUILD, file))).length);
  const kB = sizes.reduce((sum, size) => sum + size, 0) / 1000;
  report(`${title}, ${files.length} files, gzipped`, kB, 'kB');
}

/** A page, with the scripts and styles that it names. Its language is loaded besides. */
function filesOf(page: string): string[] {
  const named = readFileSync(join(BUILD, page), 'utf8').match(/_app\/immutable\/[\w./-]+/g);
  return [page, ...new Set(named)];
}

// The screenshots are only for the browser's install dialog, and are not kept for offline play.
const offlineFiles = readdirSync(BUILD, { recursive: true, encoding: 'utf8' }).filter(
  (file) => statSync(join(BUILD, file)).isFile() && !file.startsWith('screenshots'),
);

weigh('Home', filesOf('index.html'));
weigh('A game', filesOf('game.html'));
weigh('The whole offline app', offlineFiles);
