import type { Readable } from 'svelte/store';
import type { DiceKind } from '$lib/rules/game/game';
import type { Seed } from '$lib/rules/dice/generator';
import { notOk, ok, type Result } from '$lib/rules/result';
import type { RulesetId } from '$lib/rules/rulesets';
import type { LoadedGame } from '$lib/storage/format/game-record';
import { summarise, type Summary } from '$lib/storage/format/summary';
import { listSummaries, loadGame, type Absence } from '$lib/storage/games';
import { bestGames, rankScores, type HighScore } from '$lib/storage/high-scores';
import { following, tryReading } from './live-reading';
import { migrate } from './migration';
import { unsavedGames } from './unsaved';

/** The stored summaries that pass a test, with the unsaved games instead of their records. */
export async function withUnsaved(
  reading: Promise<Summary[]>,
  belongs: (summary: Summary) => boolean,
): Promise<Summary[]> {
  const stored = (await tryReading(reading)) ?? [];
  return [
    ...stored.filter(({ id }) => !unsavedGames.has(id)),
    ...[...unsavedGames.values()].map(summarise),
  ].filter(belongs);
}

/** Most recently played first; null while loading. */
export const unfinishedGames: Readable<readonly Summary[] | null> = following(async () => {
  const games = await withUnsaved(listSummaries('resumeAt'), (game) => game.finishedAt === null);
  return games.sort((a, b) => b.updatedAt - a.updatedAt);
});

/** Newest first; null while loading. */
export const finishedGames: Readable<readonly Summary[] | null> = following(async () => {
  // Waiting is quicker than replaying the same older games beside it.
  await migrate();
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
  const unsaved = unsavedGames.get(id);
  if (unsaved) return ok(unsaved);
  return (await tryReading(loadGame(id))) ?? notOk('unreachable');
}

/** The best ten, ranked; null while loading. */
export const highScores = (
  rules: RulesetId,
  dice: DiceKind,
): Readable<readonly HighScore[] | null> =>
  following(async () => {
    const best = bestGames(rules, dice, (id) => unsavedGames.has(id));
    return rankScores(
      await withUnsaved(best, (game) => game.rules === rules && game.dice === dice),
    );
  });
