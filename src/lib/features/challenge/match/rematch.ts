import { get } from 'svelte/store';
import { nextSeed, seedsOfMatch } from '$lib/rules/challenge/match-seeds';
import type { SameDice } from '$lib/rules/challenge/replay';
import { attemptsAt } from '$lib/state/attempts';
import { keepChallenge } from '$lib/state/challenges';
import { gamesWithSeedsBetween } from '$lib/state/games';
import { settings } from '$lib/state/settings';
import { acceptChallenge } from '../attempts/attempts';

/** Gives the id of the match's next game that is not over here, which is set up if need be. */
export async function startRematch({ rules, seed }: SameDice, name?: string): Promise<string> {
  const { first, last } = seedsOfMatch(seed);
  const games = await gamesWithSeedsBetween(first, last);
  const isOver = (dice: SameDice): boolean => {
    const its = games.filter((game) => game.seed === dice.seed);
    const { played, unfinished } = attemptsAt(dice, its, get(settings).playedSeeds);
    return played && (!unfinished || !!unfinished.challenge?.practice);
  };
  const next = { rules, seed: nextSeed(seed) };
  while (isOver(next)) next.seed = nextSeed(next.seed);
  await keepChallenge(next);
  return acceptChallenge(next, name ?? get(settings).knownNames[0] ?? '');
}
