import { firstOfEach } from '../lists';
import type { NameRefusal } from '../refusals';

const NAME_LIMIT = 20;

/** One character can carry any number of accents, so storage has a limit of its own. */
export const NAME_CODE_UNIT_LIMIT = 400;

/** Marks that come along with pasted text, and hide in a name or turn it round. Joiners spell, so stay. */
const STRAY_MARKS = /[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;

/** All that cannot be seen, but for the tags that tell one flag from another. */
const UNSEEN = /(?![\u{e0020}-\u{e007f}])\p{DI}/gu;

export const cleanName = (typed: string): string =>
  typed
    .replace(STRAY_MARKS, '')
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

function withoutCase(name: string): string {
  // In Turkish, I is the capital of ı and İ of i. Either of its own letters shows a name to be so.
  const spelt = /[ıİ]/.test(name) ? name.replaceAll('I', 'ı').replaceAll('İ', 'i') : name;
  // Upper case first, so that ß meets SS.
  return spelt.replace(/[^ı]+/g, (letters) => letters.toUpperCase().toLowerCase());
}

/** Equal for two spellings of one player's name. */
export function nameKey(name: string): string {
  const plain = cleanName(name.replace(UNSEEN, ''))
    .replace(/[‘’ʼ`´′]/g, "'")
    .replace(/\p{Dash}/gu, '-');
  return withoutCase(plain.normalize('NFKC'));
}

/** Each name in the first of its spellings. */
export const eachOnce = (names: readonly string[]): string[] => firstOfEach(names, nameKey);

export const isBlank = (name: string): boolean => !/[^\s\p{Cc}\p{DI}]/u.test(name);

export const characterCount = (name: string): number =>
  [...(typeof Intl.Segmenter === 'function' ? new Intl.Segmenter().segment(name) : name)].length;

export function clashRefusal(name: string, others: readonly string[]): NameRefusal | undefined {
  const taken = others.some((other) => nameKey(other) === nameKey(name));
  return taken ? { code: 'nameTaken', name } : undefined;
}

/** All that is asked of a stored game, which may have been seated by another rule than `nameKey`. */
export const identicalNameRefusal = (
  name: string,
  others: readonly string[],
): NameRefusal | undefined => (others.includes(name) ? { code: 'nameTaken', name } : undefined);

/** Why a name cannot play with these others. */
export function nameRefusal(typed: string, others: readonly string[]): NameRefusal | undefined {
  const name = cleanName(typed);
  if (isBlank(name)) return { code: 'blankName' };
  if (name.length > NAME_CODE_UNIT_LIMIT || characterCount(name) > NAME_LIMIT) {
    return { code: 'nameTooLong', limit: NAME_LIMIT };
  }
  return clashRefusal(name, others);
}
