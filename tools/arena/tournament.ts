import {
  cellsOf,
  columnsOf,
  columnTotals,
  emptyCard,
  entryAt,
  madeFiveOfAKind,
  type Card,
} from '../../src/lib/rules/card/card';
import { sum } from '../../src/lib/rules/dice/dice';
import type { Level } from '../../src/lib/rules/game/game';
import type { Rules } from '../../src/lib/rules/rulesets';
import type { Averages } from '../../src/lib/strategy/players/expert-averages';
import { moveAtLevel } from '../../src/lib/strategy/players/levels';
import { reviewTurns } from '../../src/lib/strategy/review';
import type { Solver } from '../../src/lib/strategy/solver/solver';
import { playSolo } from './play';

export interface GameResult {
  readonly card: Card;
  readonly total: number;
  readonly luck: number;
  readonly givenAway: number;
}

export function playResult(solve: Solver, rules: Rules, level: Level, seed: number): GameResult {
  const { card, turns } = playSolo(rules, seed, (question) => moveAtLevel(solve, level, question));
  const { total, luck, givenAway } = reviewTurns(solve, rules, turns);
  return { card, total, luck, givenAway };
}

export function meanAndError(samples: readonly number[]): { mean: number; error: number } {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  return { mean, error: Math.sqrt(variance / samples.length) };
}

export function averagesOf(rules: Rules, results: readonly GameResult[]): Averages {
  const mean = (measure: (result: GameResult) => number | boolean, decimals: number): number =>
    Number(
      (sum(results.map((result) => Number(measure(result)))) / results.length).toFixed(decimals),
    );
  const blank = emptyCard(rules);
  const columns = columnsOf(blank);
  return {
    games: results.length,
    total: mean(({ total, luck }) => total - luck, 1),
    points: cellsOf(blank).map((cell) => mean(({ card }) => entryAt(card, cell)?.points ?? 0, 2)),
    bonusRates: columns.map((column) =>
      mean(({ card }) => columnTotals(card, column).bonus > 0, 3),
    ),
    yahtzeeRates: columns.map((column) => mean(({ card }) => madeFiveOfAKind(card, column), 3)),
    extraBonuses: mean(({ card }) => card.entries.filter((entry) => entry?.extra).length, 3),
  };
}
