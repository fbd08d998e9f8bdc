import { get } from 'svelte/store';
import { LONG_PATIENCE_MS, STORES, write } from '$lib/storage/database';
import { summarise } from '$lib/storage/format/summary';
import { GAME_STORES, removeGame } from '$lib/storage/games';
import { lookUpGame } from './games';
import { readFailure } from './live-reading';
import { changeSettings, settings } from './settings';
import { EVERYTHING } from './tabs';
import { erase, saveFailure, type StorageFailure } from './unsaved';

/** Deletes a game with its high scores. After a failure, nothing is deleted. */
export async function deleteGame(id: string): Promise<StorageFailure | undefined> {
  const found = await lookUpGame(id);
  if (!found.ok && found.error === 'unreachable') return get(readFailure) ?? 'broken';
  const game = found.ok && summarise(found.value);
  // A link could bring these dice back, so the game goes only once its seed is safely noted. That
  // cannot be in the same transaction: a full disk allows only one that writes nothing.
  if (game && game.rolled && game.dice === 'app' && game.seats.length === 1) {
    const noted = await changeSettings({ playedSeeds: [...get(settings).playedSeeds, game.seed] });
    if (!noted) return get(saveFailure) ?? 'broken';
  }
  return erase(id, () => write(GAME_STORES, (transaction) => removeGame(transaction, id)));
}

/** Deletes every game, setting and quarantined record. After a failure, nothing is deleted. */
export const deleteEverything = (): Promise<StorageFailure | undefined> =>
  erase(EVERYTHING, () =>
    write(
      STORES,
      async (transaction) => {
        for (const store of STORES) await transaction.objectStore(store).clear();
      },
      LONG_PATIENCE_MS,
    ),
  );
