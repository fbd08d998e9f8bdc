import { causeOf, LONG_PATIENCE_MS, STORES, write, type Writing } from '../storage/database';
import { deleteKeepingSeed } from '../storage/played-seeds';
import { EVERYTHING, tellAllTabs } from './changes';
import { forgetUnsaved, saveUnsaved } from './saving';

async function erase(
  work: (transaction: Writing) => Promise<void>,
  id?: string,
): Promise<string | undefined> {
  // A rescue, under way or due, would use the room that this frees to bring the game back.
  await saveUnsaved();
  const remember = forgetUnsaved(id);
  try {
    await write(work, id ? undefined : LONG_PATIENCE_MS);
  } catch (error) {
    remember(error);
    return `Nothing was deleted. ${causeOf(error)}`;
  }
  tellAllTabs(EVERYTHING);
  return undefined;
}

/** Deletes a game with its high scores. A string says why it could not. */
export const deleteGame = (id: string): Promise<string | undefined> =>
  erase((transaction) => deleteKeepingSeed(transaction, id), id);

/** Deletes every game, setting and set-aside record. A string says why it could not. */
export const deleteEverything = (): Promise<string | undefined> =>
  erase(async (transaction) => {
    for (const store of STORES) await transaction.objectStore(store).clear();
  });
