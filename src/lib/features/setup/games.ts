import type { RulesetId } from '$lib/rules/rulesets';

/** The games that setup names. Each is a ruleset, and two may be played with jokers. */
export const GAMES = ['triple', 'classic', 'kniffel', 'yatzy'] as const satisfies RulesetId[];
export type GameId = (typeof GAMES)[number];

const WITH_JOKERS: Readonly<Partial<Record<GameId, RulesetId>>> = {
  triple: 'triple-joker',
  classic: 'classic-joker',
};

/** A game that has no such choice is played as it is. */
export const rulesetOf = (game: GameId, jokers: boolean): RulesetId =>
  (jokers && WITH_JOKERS[game]) || game;

export function gameOf(rules: RulesetId): GameId {
  const game = GAMES.find((one) => one === rules || WITH_JOKERS[one] === rules);
  if (!game) throw new RangeError(`no game offers the ruleset ${rules}`);
  return game;
}
