import { nameKey } from '../rules/players/names';
import { read } from './database';
import type { SeatSummary, Summary } from './format/summary';
import { summaryIn } from './games';
import { keysOf, type ListId } from './high-scores';

/** This person's seat in a game, if its total may enter the high scores. */
export const rankedSeatOf = ({ seats }: Summary, name: string): SeatSummary | undefined =>
  seats.find((seat) => seat.candidate && nameKey(seat.name) === nameKey(name));

/**
 * A person's best stored game in one list, or none. The list is read from the top, each game in a
 * transaction of its own, so that a long search never holds up the saving of a move.
 */
export async function bestGameOf(name: string, list: ListId): Promise<Summary[]> {
  const ids = await read(['summaries'], (transaction) =>
    transaction.objectStore('summaries').index('ranks').getAllKeys(keysOf(list)),
  );
  let best: { game: Summary; total: number } | undefined;
  for (const id of new Set(ids)) {
    const game = await read(['games', 'summaries'], (transaction) => summaryIn(transaction, id));
    if (!game) continue;
    // Games come in the order of their highest totals, so none of the rest can do better.
    const toBeat = best?.total ?? -1;
    if (!game.seats.some(({ candidate, total }) => candidate && total > toBeat)) break;
    const total = rankedSeatOf(game, name)?.total ?? -1;
    if (total > toBeat) best = { game, total };
  }
  return best ? [best.game] : [];
}
