import type { Writing } from './database';
import { removeGame } from './games';
import { putSettings } from './settings';
import { isSummary } from './summary';

/** Deleting a game does not make its dice unseen, so a seed that a link could bring back is kept. */
export async function deleteKeepingSeed(transaction: Writing, id: string): Promise<void> {
  const game = await transaction.objectStore('summaries').get(id);
  if (isSummary(game) && game.rolled && game.dice === 'app' && game.seats.length === 1) {
    await putSettings(transaction, { playedSeeds: [game.seed] });
  }
  await removeGame(transaction, id);
}
