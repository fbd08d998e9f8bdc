import { gamesBefore } from '$lib/features/records/record-holders';
import { nameKey } from '$lib/rules/players/names';
import type { Summary } from '$lib/state/games';

/** The seats that beat all of their person's earlier totals of that kind. A first game beats none. */
export function newBests(gameId: string, finished: readonly Summary[]): number[] {
  const game = finished.find(({ id }) => id === gameId);
  if (!game) return [];
  const earlier = gamesBefore(game, finished).flatMap(({ seats }) =>
    seats.filter(({ candidate }) => candidate),
  );
  // Thousands of games hold only a few names.
  const bests = new Map<string, number>();
  for (const { name, total } of earlier) bests.set(name, Math.max(total, bests.get(name) ?? 0));
  return game.seats.flatMap(({ name, total, candidate }, seat) => {
    const own = [...bests].filter(([other]) => nameKey(other) === nameKey(name));
    return candidate && own[0] && own.every(([, best]) => total > best) ? seat : [];
  });
}
