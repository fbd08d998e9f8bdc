import type { Seat } from '$lib/rules/game/game';
import { isSameList, type ListId } from '$lib/storage/high-scores';
import { bestGameOf, rankedSeatOf } from '$lib/storage/own-best';
import { lookUpGame, withUnsaved, type Summary } from './games';

/** A person's seat in their best game of one list, with its turns. */
export async function bestSeatOf(name: string, list: ListId): Promise<Seat | undefined> {
  const games = await withUnsaved(
    bestGameOf(name, list),
    (game) => isSameList(game, list) && !!rankedSeatOf(game, name),
  );
  const total = (game: Summary): number => rankedSeatOf(game, name)?.total ?? 0;
  const [best] = games.sort((a, b) => total(b) - total(a));
  if (!best) return undefined;
  const found = await lookUpGame(best.id);
  const seat = best.seats.findIndex((one) => one === rankedSeatOf(best, name));
  return found.ok ? found.value.game.seats[seat] : undefined;
}
