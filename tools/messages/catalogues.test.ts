import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCatalogue } from './catalogues';
import { messagesIn } from './needs';

test('every message is used, by its name or by looking it up in its section', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file))
    .map((file) => `src/${file}`);
  const text = files.map((file) => readFileSync(file, 'utf8').replace(/\s+\./g, '.')).join();
  const paths = [...new Set(text.match(/\bt(\.\w+)+/g))];
  const used = (key) => paths.some((path) => `t.${key}.`.startsWith(`${path}.`));
  const keys = messagesIn(readCatalogue('en').messages).map(([key]) => key);
  expect(keys.filter((key) => !used(key))).toEqual([]);
});
