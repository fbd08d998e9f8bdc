import * as v from 'valibot';
import { ChallengeRecordSchema } from './challenges/records';
import type { Change } from './changes';
import { readGame } from './format/game-record';
import { listOf } from './format/values';
import { SomeSettingsSchema } from './settings';

// A spare is a second copy, in localStorage, of what the database has not taken. It outlives a
// reload or a closed tab, but not always a killed browser, so it is never the only store for long.

const PREFIX = 'thrice-unsaved:';

/** Each tab has keys of its own, which sort after those of earlier tabs. */
const OWN = `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}:`;

export const spareKey = (topic: string): string => OWN + topic;

export const topicOf = (key: string): string => key.slice(key.lastIndexOf(':') + 1);

/** Undefined if localStorage is full or forbidden. */
function tryLocal<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const textOf = ({ game, settings, blind, challenges, player }: Change): string =>
  JSON.stringify(game?.record ?? { settings, blind, challenges, player });

const SpareSchema = v.union([
  v.object({ settings: SomeSettingsSchema, blind: v.boolean() }),
  v.object({ challenges: listOf(ChallengeRecordSchema), player: v.optional(v.string()) }),
]);

/** One that cannot be read, such as a newer release's, is left where it is. */
export const spareAt = (key: string): Change | undefined =>
  tryLocal(() => {
    const spare: unknown = JSON.parse(localStorage.getItem(key) ?? '');
    const loaded = readGame(spare);
    return loaded.ok ? { game: loaded.value } : v.parse(SpareSchema, spare);
  });

/** Of every tab, in the order of their launches. */
export const spareKeys = (): string[] =>
  (tryLocal((local) => Array.from({ length: local.length }, (_, at) => local.key(at) ?? '')) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .sort();

export const keepSpare = (key: string, change: Change): boolean =>
  tryLocal((local) => local.setItem(key, textOf(change)) ?? true) ?? false;

export const removeSpare = (key: string): void => tryLocal((local) => local.removeItem(key));

/** Removes a spare whose change is stored, unless its tab has changed it since. */
export function dropSpare(key: string, stored: Change): void {
  if (key.startsWith(OWN) || textOf(spareAt(key) ?? {}) === textOf(stored)) removeSpare(key);
}

export const isGone = (key: string): boolean => tryLocal((local) => local.getItem(key)) === null;
