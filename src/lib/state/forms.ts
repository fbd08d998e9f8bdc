import type { Game, Setup } from '$lib/rules/game/game';
import { formsFrom, type Form } from '$lib/rules/players/form';
import type { Summary } from '$lib/storage/format/summary';
import { finishedBefore } from '$lib/storage/games';

/** How far back to look, in games of every kind. */
const GAMES_READ = 100;

/** Every hint and every move of a computer asks, so an open game reads only once. */
const known = new WeakMap<Setup, Promise<Summary[]>>();

/**
 * Each seat's form when a game began. Later games are left out, so its review shows the chances
 * that its players saw. If storage cannot be read, everybody is a newcomer.
 */
export async function formsIn(id: string, game: Game): Promise<Form[]> {
  if (game.seats.length < 2) return [];
  const earlier = known.get(game.setup) ?? finishedBefore(id, GAMES_READ).catch(() => []);
  known.set(game.setup, earlier);
  return formsFrom(await earlier, game);
}
