import { headToHead, type HeadToHead, type OpponentsIn } from '$lib/features/records/head-to-head';
import { resultsOf, type PlayerResult } from '$lib/features/records/results';
import { cellIndex } from '$lib/rules/card/card';
import { sum } from '$lib/rules/dice/dice';
import type { DiceKind } from '$lib/rules/game/game';
import { rulesFor, type RulesChoice } from '$lib/rules/house';
import { personKeyIn } from '$lib/rules/players/people';
import { fullRounds, type Rules } from '$lib/rules/rulesets';
import type { SeatSummary, Summary } from '$lib/state/games';

// Everything here takes finished games, newest first, and reads only their summaries.

export interface Filter extends RulesChoice {
  /** A person's key. */
  readonly person: string;
  readonly dice: DiceKind | 'both';
}

/** Means over full cards. */
export interface CardAverages {
  readonly total: number;
  /** For each cell, not multiplied, in the order of a card. */
  readonly points: readonly number[];
  /** The share of columns that won the upper bonus. */
  readonly bonusRate: number;
  /** The share of boxes for five of a kind that were made. */
  readonly fiveOfAKindRate: number;
  readonly extraBonuses: number;
}

export interface Statistics {
  readonly games: number;
  /** The games that had an opponent. */
  readonly contests: number;
  /** A shared win is a win. */
  readonly wins: number;
  readonly fullCards: number;
  /** The full cards that hold house points, and so count for no figure below. */
  readonly houseCards: number;
  /** The full cards that were practice on known dice. */
  readonly practiceCards: number;
  /** Null, like `averages`, until a card has been filled with unseen dice. */
  readonly best: number | null;
  readonly averages: CardAverages | null;
  readonly headToHead: readonly HeadToHead[];
  /** Full cards, played with unseen dice. Oldest first. */
  readonly trend: readonly PlayerResult[];
}

export const mean = (values: readonly number[]): number => sum(values) / values.length;

function averagesOf(cards: readonly SeatSummary[], rules: Rules): CardAverages {
  const { columns, fiveOfAKindBox } = rules;
  const over = (figure: (card: SeatSummary) => number): number => mean(cards.map(figure));
  const points = Array.from({ length: fullRounds(rules) }, (_, cell) =>
    over((card) => card.points[cell] ?? 0),
  );
  const fiveOfAKindCells = columns.map((column) =>
    cellIndex(rules, { box: fiveOfAKindBox, column }),
  );
  return {
    total: over(({ total }) => total),
    points,
    bonusRate: over(({ upperBonuses }) => upperBonuses) / columns.length,
    fiveOfAKindRate:
      over((card) => fiveOfAKindCells.filter((cell) => card.points[cell]).length) / columns.length,
    extraBonuses: over(({ extras }) => extras),
  };
}

export function statisticsOf(
  games: readonly Summary[],
  filter: Filter,
  elsewhere: OpponentsIn = () => [],
): Statistics {
  const results = resultsOf(games, filter.person).filter(
    ({ game }) => rulesFor(game) === rulesFor(filter) && [game.dice, 'both'].includes(filter.dice),
  );
  const contests = results.filter(({ game }) => game.seats.length > 1);
  const full = results.filter(({ own }) => !own.points.includes(null));
  const plain = full.filter(({ own }) => !own.housePoints);
  const unseen = plain.filter(({ game }) => !game.challenge?.practice);
  const cards = unseen.map(({ own }) => own);
  const any = cards.length > 0;
  return {
    games: results.length,
    contests: contests.length,
    wins: contests.filter(({ own }) => own.place === 1).length,
    fullCards: full.length,
    houseCards: full.length - plain.length,
    practiceCards: plain.length - unseen.length,
    best: any ? cards.reduce((best, { total }) => Math.max(best, total), 0) : null,
    averages: any ? averagesOf(cards, rulesFor(filter)) : null,
    headToHead: headToHead(results, personKeyIn(games), elsewhere),
    trend: [...unseen].reverse(),
  };
}
