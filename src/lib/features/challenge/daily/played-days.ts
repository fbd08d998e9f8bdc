import { derived, type Readable } from 'svelte/store';
import type { Day } from './calendar';
import { dailySeed, dayOfSeed } from './daily-seed';
import { following } from '$lib/state/live-reading';
import { withUnsaved } from '$lib/state/games';
import type { Summary } from '$lib/storage/format/summary';
import { listSummaries } from '$lib/storage/games';
import { settings } from '$lib/state/settings';

const listDailies = async (): Promise<Summary[]> =>
  listSummaries('seed', IDBKeyRange.bound(dailySeed('0000-01-01'), dailySeed('9999-12-31')));

/** Null while loading. */
export const dailyGames: Readable<Summary[] | null> = following(() =>
  withUnsaved(listDailies(), (game) => game.rolled),
);

/** The days whose dice have been rolled here; null while loading. */
export const playedDays: Readable<ReadonlySet<Day> | null> = derived(
  [dailyGames, settings],
  ([games, { playedSeeds }]) =>
    games &&
    new Set(
      [...games.map(({ seed }) => seed), ...playedSeeds].flatMap((seed) => dayOfSeed(seed) ?? []),
    ),
);
