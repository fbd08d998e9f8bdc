import type { Card, Cell } from '../rules/card/card';
import type { Dice, Face } from '../rules/dice/dice';
import type { Comparison, Reason } from './hints/reason';
import type { Strength } from './winning/strength';

export type { Reason };

/** A card between turns, and how well it will be played: by default, as the Expert would. */
export interface Contender extends Card {
  readonly strength?: Strength;
}

/** Another player, or the total that they finished on. */
export type Rival = Contender | { readonly total: number };

/** A decision as a player meets it. It holds no seed, so no answer can know the dice to come. */
export interface Question {
  readonly card: Contender;
  readonly dice: Dice;
  /** 0, 1 or 2. */
  readonly rollsLeft: number;
  /** With these the aim is to win; without, the highest average. */
  readonly rivals?: readonly Rival[];
  /** When the game ends before the cards are full. */
  readonly lastRound?: number;
}

/** Keep up to four dice, lowest first, and roll the rest; or write the dice in a cell. */
export type Move = { readonly keep: readonly Face[] } | Cell;

export interface Option {
  readonly move: Move;
  /** The points given up against the highest average. Without rivals, 0 for the best move. */
  readonly cost: number;
  /** With rivals: the chance of winning after this move. */
  readonly chance?: number;
  readonly reason: Reason;
  /** Why the best move beats this one. Absent where it is as good. */
  readonly beaten?: Comparison;
}

export interface Advice {
  /** The final total when playing for the highest average. */
  readonly expected: number;
  /** False while the figures are the net's estimates. */
  readonly exact: boolean;
  /** With rivals: the chance of winning. A win shared by n players counts 1/n. */
  readonly chance?: number;
  /** Every legal move, best first. */
  readonly options: readonly [Option, ...Option[]];
}

/** How many moves a hint lists. */
export const SHOWN_OPTIONS = 3;

/** A move that costs no more than this is not called a mistake. */
export const NEAR_BEST = 1;

/** The same, in chance of winning. */
export const NEAR_BEST_CHANCE = 0.01;

/** A smaller cost would be written as nothing. */
export const LEAST_COST = 0.05;

type Priced = Pick<Option, 'cost' | 'chance'>;

/**
 * A move is measured against the best one, so the points that a right gamble gives up are not held
 * against it. A slightly higher chance excuses nothing: had it been worth its points, or more than
 * the forecast's error, that move would be the best.
 */
export function isMistake(move: Priced, best: Priced): boolean {
  const chanceCost = (best.chance ?? 0) - (move.chance ?? 0);
  return chanceCost > NEAR_BEST_CHANCE || move.cost - best.cost > NEAR_BEST;
}

export const sameMove = (a: Move, b: Move): boolean =>
  'keep' in a
    ? 'keep' in b && [...a.keep].sort().join() === [...b.keep].sort().join()
    : 'box' in b && a.box === b.box && a.column === b.column;

/** The option that prices a legal move. */
export const optionFor = (options: Advice['options'], move: Move): Option =>
  options.find((option) => sameMove(option.move, move)) ?? options[0];
