import { takeWordsFrom } from '../../src/lib/i18n';
import messages from '../../src/lib/i18n/compiled/en';
import { LANGUAGES } from '../../src/lib/i18n/compiled/languages';

// The app loads its language as it starts. Tests and tools import this instead.

/** English words, with the formats and direction of any language. */
export function useEnglish(formatsOf = 'en'): void {
  const language = LANGUAGES.find(({ tag }) => tag === formatsOf);
  if (!language) throw new RangeError(`There is no catalogue for ${formatsOf}.`);
  takeWordsFrom(() => ({ language, messages }));
}

useEnglish();
