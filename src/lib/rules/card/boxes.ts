import { distinctRolls, FACES, fiveOf, sum, type Dice, type Face } from '../dice/dice';

// The boxes that a ruleset builds its card from.

export const COLUMNS = [1, 2, 3] as const;

/** A column is named by its multiplier. */
export type Column = (typeof COLUMNS)[number];

/** One box of a ruleset, and how dice score in it. */
export interface BoxRule<Id extends string> {
  readonly box: Id;
  /** The face that an upper box counts. */
  readonly face?: Face;
  /** The points of a box that is either made or not. */
  readonly prize?: number;
  /** Set on a lower box that leaves out the dice which do not match. */
  readonly matchingOnly?: true;
  /** Dice that score in it. */
  readonly example: Dice;
  /** Without a joker, and before the column multiplies it. */
  points(dice: Dice): number;
}

export const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;
export type UpperBox = (typeof UPPER_BOXES)[number];

/** The face that an upper box counts; undefined for a lower box. */
export const faceOf = (box: string): Face | undefined =>
  FACES[UPPER_BOXES.indexOf(box as UpperBox)];

export const upperBoxOf = (face: Face): UpperBox => UPPER_BOXES[face - 1] as UpperBox;

const faceAfter = (face: Face, steps: number): Face => (((face - 1 + steps) % 6) + 1) as Face;

export const UPPER_RULES = FACES.map((face): BoxRule<UpperBox> => ({
  box: upperBoxOf(face),
  face,
  example: [face, face, face, faceAfter(face, 1), faceAfter(face, 3)],
  points: (dice) => sum(dice.filter((shown) => shown === face)),
}));

/** How many dice show each face, from 1 to 6. */
export function countsOf(dice: Dice): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const face of dice) counts[face - 1] = (counts[face - 1] as number) + 1;
  return counts;
}

type Test = (dice: Dice) => boolean;

export const alike =
  (count: number): Test =>
  (dice) =>
    Math.max(...countsOf(dice)) >= count;

/** How many faces in a row the dice show, counting up from this one. */
const runFrom = (dice: readonly number[], face: number): number =>
  dice.includes(face) ? 1 + runFrom(dice, face + 1) : 0;

export const inARow =
  (length: number): Test =>
  (dice) =>
    dice.some((lowest) => runFrom(dice, lowest) >= length);

export const isFullHouse: Test = (dice) => countsOf(dice).includes(3) && countsOf(dice).includes(2);

/** A box that scores all five dice, if they fit. */
export const sumBox = <Id extends string>(box: Id, fits: Test, example: Dice): BoxRule<Id> => ({
  box,
  example,
  points: (dice) => (fits(dice) ? sum(dice) : 0),
});

export const prizeBox = <Id extends string>(
  box: Id,
  prize: number,
  fits: Test,
  example: Dice,
): BoxRule<Id> => ({ box, prize, example, points: (dice) => (fits(dice) ? prize : 0) });

/** The usual joker: five of a kind fits every lower box. */
export const jokerPoints = (rule: BoxRule<string>, face: Face): number =>
  rule.face ? rule.points(fiveOf(face)) : (rule.prize ?? sum(fiveOf(face)));

const knownPoints = new WeakMap<BoxRule<string>, readonly number[]>();

/** Every value that some roll scores in a box, lowest first. */
export function possiblePoints(rule: BoxRule<string>): readonly number[] {
  const points =
    knownPoints.get(rule) ??
    [...new Set(distinctRolls().map((dice) => rule.points(dice)))].sort((a, b) => a - b);
  knownPoints.set(rule, points);
  return points;
}
