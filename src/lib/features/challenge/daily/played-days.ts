import { derived, type Readable } from 'svelte/store';
import type { Day } from './calendar';
import { dailySeed, dayOfSeed } from './daily-seed';
import { following } from '$lib/state/live-reading';
import { gamesWithSeedsBetween, type Summary } from '$lib/state/games';
import { settings } from '$lib/state/settings';

/** Null while loading. */
export const dailyGames: Readable<Summary[] | null> = following(async () => {
  const games = await gamesWithSeedsBetween(dailySeed('0000-01-01'), dailySeed('9999-12-31'));
  return games.filter(({ rolled }) => rolled);
});

/** The days whose dice have been rolled here; null while loading. */
export const playedDays: Readable<ReadonlySet<Day> | null> = derived(
  [dailyGames, settings],
  ([games, { playedSeeds }]) =>
    games &&
    new Set(
      [...games.map(({ seed }) => seed), ...playedSeeds].flatMap((seed) => dayOfSeed(seed) ?? []),
    ),
);
