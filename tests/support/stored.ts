import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Tab } from './tabs';
import { backupRefusalSentence } from '../../src/lib/i18n/damage-words';
import { putGame, type StoredGame } from '../../src/lib/storage/games';

// For unit tests of what a tab's database holds.

export const fixtureText = (name: 'backup' | 'database', format = 1) =>
  readFileSync(new URL(`../fixtures/format-${format}/${name}.json`, import.meta.url), 'utf8');

/** Builds the database from the fixture alone, so that today's upgrade steps have to run on it. */
export async function installDatabase(format: number) {
  const { name, version, stores } = JSON.parse(fixtureText('database', format));
  const database = await openDB(name, version, {
    upgrade(upgrading) {
      for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
        const store = upgrading.createObjectStore(name, { keyPath, autoIncrement });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const { key, value } of rows) void store.put(value, keyPath ? undefined : key);
      }
    },
  });
  database.close();
}

export const stock = (tab: Tab, games: readonly StoredGame[]) =>
  tab.write(async (transaction) => games.forEach((game) => putGame(transaction, game)));

/** Every record of every store. */
export const dump = (tab: Tab) =>
  tab.read(async (transaction) => {
    const all = (store: (typeof tab.STORES)[number]) => transaction.objectStore(store).getAll();
    return {
      games: (await all('games')) as StoredGame['record'][],
      summaries: await all('summaries'),
      settings: await all('settings'),
      challenges: await all('challenges'),
      aside: (await all('aside')) as { record?: unknown; reason: string }[],
      reviews: await all('reviews'),
    };
  });

/** Checks and restores a file, as the backup screen does. Gives the counts, or what it would say. */
export async function restoreFile(tab: Tab, content: BlobPart) {
  const preview = await tab.inspectBackup(new Blob([content]));
  if (!preview.ok) return backupRefusalSentence(preview.error);
  const restored = await tab.restore(preview.value.backup);
  if (!restored.ok) return backupRefusalSentence(restored.error);
  expect(restored.value, 'what the preview promised').toEqual(preview.value.counts);
  return restored.value;
}
