import type { Setup } from '$lib/rules/game/game';
import type { Seed } from '$lib/rules/dice/generator';
import type { SameDice } from '$lib/rules/challenge/replay';
import { write } from '$lib/storage/database';
import { newGame } from '$lib/storage/format/game-record';
import { putGame, storedGameOf, summariesWithSeed } from '$lib/storage/games';
import { readSettings } from '$lib/storage/settings';
import type { Summary } from '$lib/storage/format/summary';

/** What this device has done with one seed. */
export interface Attempts {
  /** Whether its dice have been seen, so that any new game with them is practice. */
  readonly played: boolean;
  /** The first play, once it is over, unless it has been deleted. */
  readonly counted: Summary | undefined;
  readonly unfinished: Summary | undefined;
}

export function attemptsAt(
  { rules, seed }: SameDice,
  games: readonly Summary[],
  playedSeeds: readonly Seed[],
): Attempts {
  const alike = games
    .filter((game) => game.rules === rules)
    .sort((a, b) => Number(b.rolled) - Number(a.rolled) || a.startedAt - b.startedAt);
  return {
    played: playedSeeds.includes(seed) || games.some(({ rolled }) => rolled),
    counted: alike.find((game) => game.finishedAt !== null && !game.challenge?.practice),
    unfinished: alike.find((game) => game.finishedAt === null),
  };
}

/**
 * Gives the id of the game to play with these dice: the one under way, or else a new one. It is
 * one transaction, so that two tabs cannot both begin the attempt that counts.
 */
export const beginAttempt = (
  newId: string,
  setupFor: (practice: boolean) => Setup,
): Promise<string> =>
  write(['games', 'summaries', 'settings'], async (transaction) => {
    const dice = setupFor(false);
    const games = await summariesWithSeed(transaction, dice.seed);
    const { playedSeeds = [] } = await readSettings(transaction);
    const { played, unfinished } = attemptsAt(dice, games, playedSeeds);
    if (unfinished?.rolled) return unfinished.id;
    // A game with no roll yet is set up afresh, to take the name given just now.
    const fresh = newGame(unfinished?.id ?? newId, setupFor(played), Date.now(), unfinished);
    putGame(transaction, storedGameOf(fresh));
    return fresh.record.id;
  });
