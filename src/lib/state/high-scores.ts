import type { Readable } from 'svelte/store';
import type { DiceKind } from '$lib/rules/game/game';
import type { RulesetId } from '$lib/rules/rulesets';
import { summarise } from '$lib/storage/format/summary';
import {
  bestGames,
  rankScores,
  scoreKey,
  storedLists,
  type HighScore,
  type ListId,
} from '$lib/storage/high-scores';
import { withUnsaved } from './games';
import { following, tryReading } from './live-reading';
import { unsavedGames } from './unsaved';

export { scoreKey, type HighScore, type ListId };

/** The lists that hold a high score; null while loading. */
export const filledLists: Readable<readonly ListId[] | null> = following(async () => [
  ...((await tryReading(storedLists())) ?? []),
  ...[...unsavedGames.values()].map(summarise).filter((game) => rankScores([game]).length > 0),
]);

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
