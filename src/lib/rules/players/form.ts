import { sum } from '../dice/dice';
import type { Game, Player } from '../game/game';
import { rulesFor, type RulesChoice } from '../house';
import { personKeyIn } from './people';

/** How a person has done lately, in full games under one set of rules. */
export interface Form {
  readonly games: number;
  /** The sum of those games' totals. */
  readonly points: number;
}

export const NEWCOMER: Form = { games: 0, points: 0 };

/** People get better, so older games are left out. */
const GAMES_COUNTED = 20;

interface PastGame extends RulesChoice {
  /** A `candidate` is a person's own full card, with no house points or known dice. */
  readonly seats: readonly (Player & { readonly total: number; readonly candidate: boolean })[];
}

/** For each seat of a game, from earlier games given newest first. */
export function formsFrom(earlier: readonly PastGame[], game: Game): Form[] {
  const alike = earlier.filter((past) => rulesFor(past).key === game.rules.key);
  const keyOf = personKeyIn([game, ...alike]);
  const cards = alike.flatMap(({ seats }) => seats.filter(({ candidate }) => candidate));
  return game.seats.map(({ name }) => {
    const own = cards.filter((card) => keyOf(card.name) === keyOf(name)).slice(0, GAMES_COUNTED);
    return { games: own.length, points: sum(own.map(({ total }) => total)) };
  });
}
