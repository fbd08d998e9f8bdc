import type { Column, UpperBox } from '../../rules/card/boxes';
import type { Face } from '../../rules/dice/dice';
import type { Box } from '../../rules/rulesets';

export type GoalBox = Exclude<Box, UpperBox | 'chance'>;

/** What a hold aims at: so many of one face, or dice that fit a lower box. */
export type Goal =
  | { readonly code: 'threeOrMore' | 'fourOrMore' | 'allFive'; readonly face: Face }
  | { readonly code: GoalBox };

export const sameGoal = (a: Goal, b: Goal): boolean =>
  a.code === b.code && (!('face' in a && 'face' in b) || a.face === b.face);

export type HoldReason =
  /** `chance` is above 0 and below 1. */
  | { readonly code: 'chanceOf'; readonly goal: Goal; readonly chance: number }
  | { readonly code: 'keeps'; readonly goal: Goal }
  | { readonly code: 'fitsNoBox' | 'seldomFits' }
  | { readonly code: 'worthForChance'; readonly points: number };

/** What an entry does for the upper bonus of its column. */
export type BonusReason = { readonly column: Column } & (
  | { readonly code: 'givesUpBonus' | 'keepsBonusOnCourse' | 'losesNoGround' }
  | { readonly code: 'winsBonus' | 'makesUpGround' | 'leavesBonusBehind'; readonly points: number }
);

export type CellReason =
  | BonusReason
  | { readonly code: 'scoresWithExtra'; readonly points: number; readonly extra: number }
  | { readonly code: 'scores' | 'scoresInLastBox' | 'scoresInRareBox'; readonly points: number }
  | { readonly code: 'scoresAgainstAverage'; readonly points: number; readonly average: number }
  | { readonly code: 'givesUpRareBox' | 'scoresNothing' }
  | { readonly code: 'givesUpBox'; readonly average: number };

/** Why the best move for winning gives up points. `chance` is its chance of winning. */
export type WinReason =
  /** Stopping now would score `points`, and lose. */
  | { readonly code: 'cannotWin'; readonly points: number; readonly chance: number }
  /** It gives up `points`, which need not be whole. The highest average has the chance `otherwise`. */
  | {
      readonly code: 'betterChance';
      readonly points: number;
      readonly chance: number;
      readonly otherwise: number;
    };

/** What speaks for a move. Points are whole, and multiplied as the card shows them. */
export type Reason = HoldReason | CellReason | WinReason;
