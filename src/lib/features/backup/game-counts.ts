import type { Readable } from 'svelte/store';
import { following, tryReading } from '$lib/state/live-reading';
import { read } from '$lib/storage/database';

export interface GameCounts {
  readonly games: number;
  readonly unfinished: number;
}

/** How much is stored; null while loading, or if storage cannot be read. */
export const gameCounts: Readable<GameCounts | null> = following(async () => {
  const counting = read(async (transaction) => ({
    games: await transaction.objectStore('games').count(),
    unfinished: await transaction.objectStore('summaries').index('resumeAt').count(),
  }));
  return (await tryReading(counting)) ?? null;
});
