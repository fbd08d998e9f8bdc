import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';

const root = import.meta.dirname;
const files = readdirSync(root, { recursive: true })
  .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
  .map((name) => join(root, name));

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']*)'/g)].map(([, path]) => {
    const target = join(dirname(file), path);
    return files.includes(`${target}.ts`) ? `${target}.ts` : join(target, 'index.ts');
  });

test('no file of the rules imports itself through others, even for a type', () => {
  const done = new Set();
  const circles = [];
  function visit(file, path) {
    if (path.includes(file)) {
      circles.push([...path.slice(path.indexOf(file)), file].map((one) => relative(root, one)));
    } else if (!done.has(file)) {
      for (const next of importsOf(file)) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const file of files) visit(file, []);
  expect(done.size).toBeGreaterThan(20);
  expect(circles).toEqual([]);
});
