import { firstOfEach } from './lists';

const NAME_LIMIT = 20;

/** One character can carry any number of accents, so storage has a limit of its own. */
export const NAME_CODE_UNIT_LIMIT = 400;

export const cleanName = (typed: string): string =>
  typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Equal for two spellings of one player's name. Upper case first, so that ß meets SS. */
export const nameKey = (name: string): string => cleanName(name).toUpperCase().toLowerCase();

/** Each name in the first of its spellings. */
export const eachOnce = (names: readonly string[]): string[] => firstOfEach(names, nameKey);

export const isBlank = (name: string): boolean => !/[^\s\p{Cc}\p{DI}]/u.test(name);

const characterCount = (name: string): number =>
  [...(typeof Intl.Segmenter === 'function' ? new Intl.Segmenter().segment(name) : name)].length;

export function clashFault(name: string, others: readonly string[]): string | undefined {
  const taken = others.some((other) => nameKey(other) === nameKey(name));
  return taken ? `The name ${name} is already taken at this table.` : undefined;
}

/** Why a name cannot sit at a table with these others. */
export function nameFault(typed: string, others: readonly string[]): string | undefined {
  const name = cleanName(typed);
  if (isBlank(name)) return 'Type a name.';
  if (name.length > NAME_CODE_UNIT_LIMIT || characterCount(name) > NAME_LIMIT) {
    return `Too long: a name can have ${NAME_LIMIT} characters.`;
  }
  return clashFault(name, others);
}

/** "Player 2" for the second seat, or the next number that nobody has. */
export function freeName(stem: string, from: number, taken: readonly string[]): string {
  const name = `${stem} ${from}`;
  return nameFault(name, taken) ? freeName(stem, from + 1, taken) : name;
}

/** The names given to players who typed none. They are not worth remembering. */
export const isAutomaticName = (name: string): boolean =>
  /^((Player|Bot) \d+|(Easy|Medium|Expert) bot)$/.test(name);
