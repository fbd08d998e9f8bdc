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

const textAt = (key: string): string => tryLocal((local) => local.getItem(key)) ?? 'null';

const textOf = ({ game, settings, blind, challenges, player }: Change): string =>
  JSON.stringify(game?.record ?? { settings, blind, challenges, player });

const SpareSchema = v.union([
  v.object({ settings: SomeSettingsSchema, blind: v.boolean() }),
  v.object({ challenges: listOf(ChallengeRecordSchema), player: v.optional(v.string()) }),
]);

/** One that cannot be read, such as a newer release's, is left where it is. */
export const spareAt = (key: string): Change | undefined =>
  tryLocal(() => {
    const spare: unknown = JSON.parse(textAt(key));
    const loaded = readGame(spare);
    return loaded.ok ? { game: loaded.value } : v.parse(SpareSchema, spare);
  });

/** Of every tab, the oldest first. */
export const spareKeys = (): string[] =>
  (tryLocal((local) => Array.from({ length: local.length }, (_, at) => local.key(at) ?? '')) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .sort();

export const keepSpare = (key: string, change: Change): boolean =>
  tryLocal((local) => local.setItem(key, textOf(change)) ?? true) ?? false;

/** Another tab's is kept if that tab has changed it since. */
export function dropSpare(key: string, stored: Change): void {
  const same = key.startsWith(OWN) || textOf(spareAt(key) ?? {}) === textOf(stored);
  if (same) tryLocal((local) => local.removeItem(key));
}

/** Another tab's is emptied, which tells that tab even if it has slept through the announcement. */
export const deleteSpare = (key: string): void =>
  tryLocal((local) => (key.startsWith(OWN) ? local.removeItem(key) : local.setItem(key, '')));

export const wasDeleted = (key: string): boolean => textAt(key) === '';
