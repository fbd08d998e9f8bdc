import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Language } from '../../src/lib/i18n/choose-language.ts';
import type { Section } from './needs.ts';

export const MESSAGES = join(import.meta.dirname, '../../src/lib/i18n/messages');

const LanguageSchema = v.object({
  name: v.string(),
  locale: v.string(),
  direction: v.picklist(['ltr', 'rtl']),
  alsoFor: v.array(v.string()),
});

export interface Catalogue {
  readonly language: Language;
  readonly messages: Section;
}

export function readCatalogue(tag: string): Catalogue {
  try {
    const text = readFileSync(join(MESSAGES, `${tag}.json`), 'utf8');
    const { '@language': about, ...messages } = JSON.parse(text) as Section;
    return { language: { tag, ...v.parse(LanguageSchema, about) }, messages };
  } catch (cause) {
    throw new Error(`${tag}.json cannot be read: ${(cause as Error).message}`, { cause });
  }
}

export const readCatalogues = (): Catalogue[] =>
  readdirSync(MESSAGES).map((file) => readCatalogue(basename(file, '.json')));
