import type { Language } from './choose-language';
import type english from './compiled/en';

export type Messages = typeof english;

export interface Catalogue {
  readonly language: Language;
  readonly messages: Messages;
}

let catalogue: () => Catalogue;

/** The app hands in Svelte state. It is not kept here, since tools run this file under plain Node. */
export function takeWordsFrom(source: () => Catalogue): void {
  catalogue = source;
}

export const languageInUse = (): Language => catalogue().language;

/**
 * Every word that a player sees or hears: `t.home.continue({ round: 3, rounds: 39 })`. Markup and
 * `$derived` follow a change of language; a sentence that is kept in a variable does not.
 */
export const t = new Proxy({} as Messages, {
  get: (_, section: keyof Messages) => catalogue().messages[section],
});

/** A message for each code of a union, which may use that code's values. */
type MessagesFor<Coded extends { readonly code: string }> = {
  readonly [Code in Coded['code']]: (values: Coded & { readonly code: Code }) => string;
};

/** The sentence for a code with its values, from the section that has a message for each code. */
export function sentenceFor<Coded extends { readonly code: string }>(
  messages: NoInfer<MessagesFor<Coded>>,
  coded: Coded,
): string {
  return messages[coded.code as Coded['code']](coded);
}
