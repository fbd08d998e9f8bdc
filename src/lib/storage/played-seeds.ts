import type { Seed } from '../rules/dice/generator';
import type { Reading } from './database';
import { summaryIn } from './games';

/** Deleting a game does not make its dice unseen, so a seed that a link could bring back is kept. */
export async function seedToKeep(
  transaction: Reading<'games' | 'summaries'>,
  id: string,
): Promise<Seed | undefined> {
  const game = await summaryIn(transaction, id);
  return game?.rolled && game.dice === 'app' && game.seats.length === 1 ? game.seed : undefined;
}
