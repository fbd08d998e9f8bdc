import { get } from 'svelte/store';
import type { Seed } from '$lib/rules/dice/generator';
import { LONG_PATIENCE_MS, STORES, write } from '$lib/storage/database';
import { failureOf, type StorageFailure } from '$lib/storage/failure';
import { GAME_STORES, removeGame } from '$lib/storage/games';
import { seedToKeep } from '$lib/storage/played-seeds';
import { forgetUnsavedChallenges } from './challenges';
import { EVERYTHING, tellAllTabs } from './tabs';
import { forgetUnsaved, saveUnsaved } from './unsaved';
import { changeSettings, settings } from './settings';

async function erase(
  erasing: () => Promise<void>,
  id?: string,
): Promise<StorageFailure | undefined> {
  // A rescue, under way or due, would use the room that this frees to bring the game back.
  await saveUnsaved();
  const forgetting = forgetUnsaved(id);
  try {
    await erasing();
    if (!id) forgetUnsavedChallenges();
  } catch (error) {
    forgetting.undo(error);
    return failureOf(error);
  }
  forgetting.confirm();
  tellAllTabs(EVERYTHING);
  return undefined;
}

/** Deletes a game with its high scores. After a failure, nothing is deleted. */
export async function deleteGame(id: string): Promise<StorageFailure | undefined> {
  let seed: Seed | undefined;
  const failure = await erase(
    () =>
      write(GAME_STORES, async (transaction) => {
        seed = await seedToKeep(transaction, id);
        await removeGame(transaction, id);
      }),
    id,
  );
  // Afterwards, because a full disk allows only a transaction that writes nothing.
  if (seed && !failure) {
    await changeSettings({ playedSeeds: [...get(settings).playedSeeds, seed] });
  }
  return failure;
}

/** Deletes every game, setting and quarantined record. After a failure, nothing is deleted. */
export const deleteEverything = (): Promise<StorageFailure | undefined> =>
  erase(() =>
    write(
      STORES,
      async (transaction) => {
        for (const store of STORES) await transaction.objectStore(store).clear();
      },
      LONG_PATIENCE_MS,
    ),
  );
