import { derived, type Readable } from 'svelte/store';
import { listPartedCopies } from '$lib/storage/copies';
import type { StorageFailure } from '$lib/storage/failure';
import type { Summary } from '$lib/storage/format/summary';
import { deleteGame } from './deleting';
import { following, tryReading } from './live-reading';

/** The copies of each game that was played in more than one way; null while loading. */
export const partedCopies: Readable<readonly (readonly Summary[])[] | null> = following(
  async () => (await tryReading(listPartedCopies())) ?? [],
);

export interface CopyNumber {
  /** From 1. */
  readonly number: number;
  readonly count: number;
}

/** By id, for the games that have another copy. */
export const copyNumbers: Readable<ReadonlyMap<string, CopyNumber>> = derived(
  partedCopies,
  (games) =>
    new Map(
      games?.flatMap((copies) =>
        copies.map(({ id }, at) => [id, { number: at + 1, count: copies.length }] as const),
      ),
    ),
);

/** Deletes the other copies. */
export async function keepCopy(
  kept: Summary,
  copies: readonly Summary[],
): Promise<StorageFailure | undefined> {
  for (const { id } of copies) {
    const failure = id === kept.id ? undefined : await deleteGame(id);
    if (failure) return failure;
  }
  return undefined;
}
