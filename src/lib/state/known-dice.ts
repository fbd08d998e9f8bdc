import { get } from 'svelte/store';
import type { Seed } from '$lib/rules/dice/generator';
import { originOf } from '$lib/storage/format/game-record';
import { gamesWithSeed } from './games';
import { settings } from './settings';

/** Whether another game here has this game's dice, or had them until it was deleted. */
export async function hasSharedDice(id: string, seed: Seed): Promise<boolean> {
  const games = await gamesWithSeed(seed);
  return (
    get(settings).playedSeeds.includes(seed) ||
    games.some((game) => originOf(game.id) !== originOf(id))
  );
}
