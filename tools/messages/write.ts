import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FALLBACK_LANGUAGE, type Language } from '../../src/lib/i18n/choose-language.ts';
import { MESSAGES, readCatalogue, readCatalogues } from './catalogues.ts';
import { compilerFor, sectionCode } from './compile.ts';
import { differences } from './differences.ts';
import { withSumsIsolated } from './sums.ts';

export const COMPILED = join(MESSAGES, '../compiled');

/** Plural forms come from a library, since starting Intl would take a tenth of a launch. */
function importsFor({ tag }: Language): string[] {
  const { language } = new Intl.Locale(tag);
  return [
    `import { ${language} as cardinal } from 'make-plural/cardinals';`,
    `import { ${language} as ordinal } from 'make-plural/ordinals';`,
    "import * as runtime from '../runtime';",
  ];
}

function write(name: string, ...lines: string[]): void {
  const text = ['// Made by `npm run messages`.', ...lines, ''].join('\n');
  const file = join(COMPILED, `${name}.ts`);
  // Under `dev`, every file written reloads the page.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/** The list that Settings offers, and the way to download each language. */
function writeIndex(languages: readonly Language[]): void {
  write(
    'languages',
    "import type { Messages } from '..';",
    "import type { Language } from '../choose-language';",
    `export const LANGUAGES: readonly Language[] = ${JSON.stringify(languages)};`,
    'export const CATALOGUES: Record<string, () => Promise<{ default: Messages }>> = {',
    ...languages.map(({ tag }) => `'${tag}': () => import('./${tag}'),`),
    '};',
  );
}

/** Throws, with every problem, unless each catalogue fits the English one and its own language. */
export function writeCompiledCatalogues(): void {
  const catalogues = readCatalogues();
  const english = readCatalogue(FALLBACK_LANGUAGE).messages;
  const problems = catalogues.flatMap(({ language: { tag, locale }, messages }) =>
    differences(messages, english, locale).map((problem) => `${tag}.json: ${problem}`),
  );
  if (problems.length > 0) throw new Error(`The catalogues need mending:\n${problems.join('\n')}`);

  mkdirSync(COMPILED, { recursive: true });
  const compile = compilerFor(catalogues.map(({ messages }) => messages));
  writeIndex(catalogues.map(({ language }) => language));
  for (const { language, messages } of catalogues) {
    const shown = language.direction === 'rtl' ? withSumsIsolated(messages) : messages;
    write(language.tag, ...importsFor(language), `export default ${sectionCode(shown, compile)};`);
  }
}
