import type { Readable } from 'svelte/store';
import type { DiceKind } from '$lib/rules/game/game';
import { rulesFor, type HouseRules } from '$lib/rules/house';
import { firstOfEach } from '$lib/rules/lists';
import { RULESET_IDS, type RulesetId } from '$lib/rules/rulesets';
import { summarise } from '$lib/storage/format/summary';
import {
  bestGames,
  isSameList,
  rankScores,
  scoreKey,
  storedLists,
  type HighScore,
  type ListId,
} from '$lib/storage/high-scores';
import { withUnsaved } from './games';
import { following, tryReading } from './live-reading';
import { unsavedGames } from './unsaved';

export { isSameList, scoreKey, type HighScore, type ListId };

const inOrder = (a: ListId, b: ListId): number =>
  RULESET_IDS.indexOf(a.rules) - RULESET_IDS.indexOf(b.rules) || +!!a.house - +!!b.house;

/** The lists that hold a high score, each ruleset's standard ones first; null while loading. */
export const filledLists: Readable<readonly ListId[] | null> = following(async () => {
  const games = [
    ...((await tryReading(storedLists())) ?? []),
    ...[...unsavedGames().values()].map(summarise).filter((game) => rankScores([game]).length > 0),
  ];
  return firstOfEach(games, (game) => `${rulesFor(game).key} ${game.dice}`)
    .map((game) => ({ rules: game.rules, house: rulesFor(game).house, dice: game.dice }))
    .sort(inOrder);
});

/** The best ten, ranked; null while loading. Give a game's house rules, or its list is the standard one. */
export const highScores = (
  rules: RulesetId,
  dice: DiceKind,
  house?: HouseRules,
): Readable<readonly HighScore[] | null> =>
  following(async () => {
    const list = { rules, dice, house };
    const best = bestGames(list, (id) => unsavedGames().has(id));
    return rankScores(await withUnsaved(best, (game) => isSameList(game, list)));
  });
