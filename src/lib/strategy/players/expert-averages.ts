import { cellIndex, type Cell } from '../../rules/card/card';
import type { RulesetId, Rules } from '../../rules/rulesets';
import measured from './expert-averages.json' with { type: 'json' };

/** Means for one game. */
export interface Averages {
  /** How many games were measured. */
  readonly games: number;
  /** Luck-adjusted. */
  readonly total: number;
  /** Each cell's points, not multiplied, in the order of a card: column after column. */
  readonly points: readonly number[];
  /** For each column, the share of games that win its upper bonus. */
  readonly bonusRates: readonly number[];
  /** For each column, the share of games that make its box for five of a kind. */
  readonly yahtzeeRates: readonly number[];
  /** How many extra bonuses a game earns. */
  readonly extraBonuses: number;
}

/** Written by `npm run arena -- --save-averages`. */
export const EXPERT_AVERAGES: Readonly<Record<RulesetId, Averages>> = measured;

/** The Expert's mean points in a cell, not multiplied. */
export const expertAverage = (rules: Rules, cell: Cell): number =>
  EXPERT_AVERAGES[rules.id].points[cellIndex(rules, cell)] ?? 0;
