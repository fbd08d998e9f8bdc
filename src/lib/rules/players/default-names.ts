import { LEVELS, type Level } from '../game/game';
import type { NameRefusal } from '../refusals';
import { nameKey } from './names';

/** What a player who typed no name is called. */
export type DefaultName =
  | { readonly kind: 'player' | 'computer'; readonly number: number }
  | { readonly kind: 'level'; readonly level: Level };

// These spellings are ids of the stored format, not words: what is shown comes from the catalogue.
const STEMS = { player: 'Player', computer: 'Bot' } as const;
const LEVEL_IDS: Record<Level, string> = {
  easy: 'Easy bot',
  medium: 'Medium bot',
  expert: 'Expert bot',
};

export const storedName = (name: DefaultName): string =>
  name.kind === 'level' ? LEVEL_IDS[name.level] : `${STEMS[name.kind]} ${name.number}`;

/** Undefined for a name that somebody chose. */
export function defaultNameOf(stored: string): DefaultName | undefined {
  const number = Number(/ ([1-9]\d*)$/.exec(stored)?.[1] ?? 0);
  const candidates: DefaultName[] = number
    ? [
        { kind: 'player', number },
        { kind: 'computer', number },
      ]
    : LEVELS.map((level) => ({ kind: 'level', level }));
  return candidates.find((name) => storedName(name) === stored);
}

/** A person with a computer's default name, in any spelling, would be taken for that computer. */
export function computersNameRefusal(name: string): NameRefusal | undefined {
  const key = nameKey(name);
  const number = Number(/ ([1-9]\d*)$/.exec(key)?.[1] ?? 1);
  const names = [...Object.values(LEVEL_IDS), storedName({ kind: 'computer', number })];
  return names.some((one) => nameKey(one) === key) ? { code: 'computersName' } : undefined;
}
