import type { Column, UpperBox } from '../../rules/card/boxes';
import type { Cell } from '../../rules/card/card';
import type { Face } from '../../rules/dice/dice';
import type { Box } from '../../rules/rulesets';

export type GoalBox = Exclude<Box, UpperBox | 'chance'>;

/** What a hold aims at: so many of one face, or dice that fit a lower box. */
export type Goal =
  | { readonly code: 'threeOrMore' | 'fourOrMore' | 'allFive'; readonly face: Face }
  | { readonly code: GoalBox };

const sameGoal = (a: Goal, b: Goal): boolean =>
  a.code === b.code && (!('face' in a && 'face' in b) || a.face === b.face);

/** Whether another move's reason quotes the same goal, with a better chance. */
export const isLikelier = (other: Reason, quoted: { goal: Goal; chance: number }): boolean =>
  other.code === 'chanceOf' && sameGoal(other.goal, quoted.goal) && other.chance > quoted.chance;

export type HoldReason =
  /** `chance` is above 0 and below 1. */
  | { readonly code: 'chanceOf'; readonly goal: Goal; readonly chance: number }
  | { readonly code: 'keeps'; readonly goal: { readonly code: GoalBox } }
  | { readonly code: 'fitsNoBox' | 'seldomFits' | 'noClearAim' }
  /** A group, and high dice that the box adds to it. */
  | { readonly code: 'addsUp'; readonly box: Box }
  /** Each die helps with one box or the other. */
  | { readonly code: 'eitherBox'; readonly box: Box; readonly other: Box }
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

/** What a move does, for better or worse. Points are whole, and multiplied as the card shows them. */
export type Reason = HoldReason | CellReason | WinReason;

/** What the best move gains over one other move. `cell` is the other move's. */
export type Comparison =
  | { readonly code: 'winsBonus' | 'keepsBonusInReach' | 'helpsBonus' | 'savesChance' }
  | { readonly code: 'scoresMore'; readonly points: number; readonly otherwise: number }
  | { readonly code: 'avoidsZero' | 'risksNothing'; readonly points: number; readonly cell: Cell }
  | {
      readonly code: 'savesForBonus' | 'savesForBetter' | 'easierLater' | 'worthMoreLater';
      readonly cell: Cell;
    }
  | { readonly code: 'alreadyScores'; readonly points: number }
  | { readonly code: 'rollLeft' | 'betterStart' | 'boxFilled'; readonly box: Box }
  /** The dice that only the best move holds, or only it rolls. */
  | { readonly code: 'holdToo' | 'rollToo'; readonly faces: readonly Face[]; readonly box: Box }
  | { readonly code: 'higherDice' | 'noStraightLeft' | 'moreOnAverage' }
  /** The two moves' chances of winning. */
  | { readonly code: 'winsMoreOften'; readonly chance: number; readonly otherwise: number };
