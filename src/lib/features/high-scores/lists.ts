import type { Readable } from 'svelte/store';
import { following, tryReading } from '$lib/state/live-reading';
import { unsavedGames } from '$lib/state/unsaved';
import { summarise } from '$lib/storage/format/summary';
import { rankScores, storedLists, type ListId } from '$lib/storage/high-scores';

/** The lists that hold a high score; null while loading. */
export const filledLists: Readable<readonly ListId[] | null> = following(async () => [
  ...((await tryReading(storedLists())) ?? []),
  ...[...unsavedGames.values()].map(summarise).filter((game) => rankScores([game]).length > 0),
]);
