import { get, writable, type Readable } from 'svelte/store';
import { setMessages } from '.';
import { chooseLanguage, type Language } from './choose-language';
import { CATALOGUES, LANGUAGES } from './compiled/languages';
import { setDirection } from './direction';
import { setLocale } from './formats';

export { LANGUAGES };

const current = writable<Language | null>(null);

/** The language of `t`; null until a catalogue has been loaded. */
export const language: Readable<Language | null> = current;

/** The tag to show: the player's choice if there is one, and else the phone's. */
export const languageFor = (chosen: string | null): string =>
  chooseLanguage([...(chosen ? [chosen] : []), ...navigator.languages], LANGUAGES);

let wanted: string | undefined;

/** Loads one catalogue, and switches to it. False if it could not be loaded. */
export async function useLanguage(tag: string): Promise<boolean> {
  wanted = tag;
  const found = LANGUAGES.find((one) => one.tag === tag);
  const catalogue = await CATALOGUES[tag]?.().catch(() => undefined);
  if (!found || !catalogue) return false;
  // A slow download must not overrule a later choice.
  if (wanted === tag && get(current) !== found) {
    setMessages(catalogue.default);
    setLocale(found.locale);
    setDirection(found.direction);
    current.set(found);
  }
  return true;
}
