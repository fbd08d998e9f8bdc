import type { Seed } from '../rules/generator';
import type { Reading } from './database';
import { isSummary } from './summary';

/** Deleting a game does not make its dice unseen, so a seed that a link could bring back is kept. */
export async function seedToKeep(transaction: Reading, id: string): Promise<Seed | undefined> {
  const game = await transaction.objectStore('summaries').get(id);
  const seen = isSummary(game) && game.rolled && game.dice === 'app' && game.seats.length === 1;
  return seen ? game.seed : undefined;
}
