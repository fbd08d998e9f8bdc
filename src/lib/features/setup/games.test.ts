import { expect, test } from 'vitest';
import { RULESET_IDS } from '$lib/rules/rulesets';
import { gameOf, GAMES, rulesetOf } from './games';

test('every ruleset can be chosen as a game, with or without jokers', () => {
  const offered = GAMES.flatMap((game) => [rulesetOf(game, false), rulesetOf(game, true)]);
  expect(new Set(offered)).toEqual(new Set(RULESET_IDS));
  expect(offered.map(gameOf)).toEqual(GAMES.flatMap((game) => [game, game]));
});
