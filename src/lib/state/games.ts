import type { Readable } from 'svelte/store';
import type { Seed } from '$lib/rules/dice/generator';
import { notOk, ok, type Result } from '$lib/rules/result';
import { read } from '$lib/storage/database';
import { originOf, type LoadedGame } from '$lib/storage/format/game-record';
import { finalTotal, summarise, type SeatSummary, type Summary } from '$lib/storage/format/summary';
import { lastFinished, listSummaries, loadGame, type Absence } from '$lib/storage/games';
import { following, tryReading } from './live-reading';
import { unsavedGames } from './unsaved';

export { finalTotal, originOf, type Absence, type LoadedGame, type SeatSummary, type Summary };

/** The stored summaries that pass a test, with the unsaved games instead of their records. */
export async function withUnsaved(
  reading: Promise<Summary[]>,
  belongs: (summary: Summary) => boolean,
): Promise<Summary[]> {
  const stored = (await tryReading(reading)) ?? [];
  const unsaved = unsavedGames();
  return [
    ...stored.filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved.values()].map(summarise),
  ].filter(belongs);
}

/** Most recently played first. */
export async function listUnfinished(): Promise<Summary[]> {
  const games = await withUnsaved(listSummaries('resumeAt'), (game) => game.finishedAt === null);
  return games.sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Null while loading. */
export const unfinishedGames: Readable<readonly Summary[] | null> = following(listUnfinished);

/** Newest first; null while loading. */
export const finishedGames: Readable<readonly Summary[] | null> = following(async () => {
  const games = await withUnsaved(listSummaries('finishedAt'), (game) => game.finishedAt !== null);
  return games.sort((a, b) => (b.finishedAt ?? 0) - (a.finishedAt ?? 0));
});

/** Finished or not, the first begun first. */
export async function gamesWithSeed(seed: Seed): Promise<Summary[]> {
  const games = await withUnsaved(listSummaries('seed', seed), (game) => game.seed === seed);
  return games.sort((a, b) => a.startedAt - b.startedAt);
}

/** One game with its log, to look at. Moves go through a session. */
export async function lookUpGame(id: string): Promise<Result<LoadedGame, Absence | 'unreachable'>> {
  const unsaved = unsavedGames().get(id);
  if (unsaved) return ok(unsaved);
  return (await tryReading(loadGame(id))) ?? notOk('unreachable');
}

/** The games whose seeds lie between these two, in the order of text. */
export const gamesWithSeedsBetween = async (first: Seed, last: Seed): Promise<Summary[]> =>
  withUnsaved(
    listSummaries('seed', IDBKeyRange.bound(first, last)),
    ({ seed }) => seed >= first && seed <= last,
  );

/** The unfinished games, and so many of those that were finished last. */
export const recentGames = async (finished: number): Promise<Summary[]> =>
  (await tryReading(Promise.all([lastFinished(finished), listSummaries('resumeAt')])))?.flat() ??
  [];

export interface GameCounts {
  readonly games: number;
  readonly unfinished: number;
}

/** How much is stored; null while loading, or if storage cannot be read. */
export const gameCounts: Readable<GameCounts | null> = following(async () => {
  const counting = read(['games', 'summaries'], async (transaction) => ({
    games: await transaction.objectStore('games').count(),
    unfinished: await transaction.objectStore('summaries').index('resumeAt').count(),
  }));
  return (await tryReading(counting)) ?? null;
});

export { highScores } from './high-scores';
