import { read, STORES, write } from '../database';
import { readGame } from '../format/game-record';
import { whyUnplayable } from '../format/playable';
import { storedGameOf, type StoredGame } from '../games';
import { mergeGame } from '../merge/merge';
import { putSettings, readSettings } from '../settings';
import { inTimeSlices } from '../time-slices';
import { entryOf, type QuarantineEntry } from './records';

/** The game in an entry, if this release can read what an older one could not. */
export function revivedGame({ text }: QuarantineEntry): StoredGame | undefined {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    return undefined;
  }
  const loaded = readGame(record);
  return loaded.ok && !whyUnplayable(loaded.value.record) ? storedGameOf(loaded.value) : undefined;
}

const release = (key: IDBValidKey, game: StoredGame): Promise<void> =>
  write(STORES, async (transaction) => {
    const quarantine = transaction.objectStore('aside');
    // Another tab may have been quicker.
    if (!(await quarantine.count(key))) return;
    await quarantine.delete(key);
    await mergeGame(transaction, game);
    // Lower the count of records seen, or the next damaged one would go unannounced.
    const left = await quarantine.count();
    const { setAsideSeen = 0 } = await readSettings(transaction);
    if (setAsideSeen > left) await putSettings(transaction, { settings: { setAsideSeen: left } });
  });

/** Merges the quarantined games that can now be read. */
export async function reviveQuarantined(): Promise<void> {
  const [keys, entries] = await read(['aside'], (transaction) =>
    Promise.all([
      transaction.objectStore('aside').getAllKeys(),
      transaction.objectStore('aside').getAll(),
    ]),
  );
  for await (const [key, index] of inTimeSlices(keys)) {
    const game = revivedGame(entryOf(entries[index]));
    if (game) await release(key, game);
  }
}
