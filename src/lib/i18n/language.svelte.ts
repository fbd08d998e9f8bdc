import { takeWordsFrom, type Catalogue } from '.';
import { chooseLanguage, type Language } from './choose-language';
import { CATALOGUES, LANGUAGES } from './compiled/languages';

export { LANGUAGES };

// Every message and format reads this, so whatever shows one follows a change of language.
let current: Catalogue | undefined = $state.raw();

// No screen is drawn until there is one.
takeWordsFrom(() => current as Catalogue);

/** The language of `t`, once a catalogue has been loaded. */
export const loadedLanguage = (): Language | undefined => current?.language;

/** The tag to show: the player's choice if there is one, and else the phone's. */
export const languageFor = (chosen: string | null): string =>
  chooseLanguage([...(chosen ? [chosen] : []), ...navigator.languages], LANGUAGES);

let wanted: string | undefined;

/** Loads one catalogue, and switches to it. False if it could not be loaded. */
export async function useLanguage(tag: string): Promise<boolean> {
  wanted = tag;
  const language = LANGUAGES.find((one) => one.tag === tag);
  const messages = (await CATALOGUES[tag]?.().catch(() => undefined))?.default;
  if (!language || !messages) return false;
  // A slow download must not overrule a later choice.
  if (wanted === tag && current?.language !== language) current = { language, messages };
  return true;
}
