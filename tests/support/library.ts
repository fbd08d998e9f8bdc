import { readFileSync } from 'node:fs';
import type { Tab } from './tabs';
import { putGame, type Copy } from '../../src/lib/storage/games';

// For unit tests of what a tab's database holds.

export const fixtureText = (name: 'backup' | 'database') =>
  readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), 'utf8');

export const stock = (tab: Tab, copies: readonly Copy[]) =>
  tab.write(async (transaction) => copies.forEach((copy) => putGame(transaction, copy)));

/** Every record of every store. */
export const dump = (tab: Tab) =>
  tab.read(async (transaction) => {
    const all = (store: (typeof tab.STORES)[number]) => transaction.objectStore(store).getAll();
    return {
      games: (await all('games')) as Copy['record'][],
      summaries: await all('summaries'),
      settings: await all('settings'),
      aside: (await all('aside')) as { record?: unknown; reason: string }[],
      reviews: await all('reviews'),
    };
  });

/** Checks and restores a file, as the backup screen does. A string is the refusal. */
export async function restoreFile(tab: Tab, content: BlobPart) {
  const preview = await tab.inspectBackup(new Blob([content]));
  if (typeof preview === 'string') return preview;
  const tally = await tab.restore(preview.backup);
  if (typeof tally !== 'string' && JSON.stringify(tally) !== JSON.stringify(preview.tally)) {
    throw new Error(`Promised ${JSON.stringify(preview.tally)}, did ${JSON.stringify(tally)}.`);
  }
  return tally;
}
