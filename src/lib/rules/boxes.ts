import { FACES, sum, type Dice, type Face } from './dice';

export const UPPER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;
export const LOWER_BOXES = [
  'three-of-a-kind',
  'four-of-a-kind',
  'full-house',
  'small-straight',
  'large-straight',
  'yahtzee',
  'chance',
] as const;
export const BOXES = [...UPPER_BOXES, ...LOWER_BOXES] as const;
export type Box = (typeof BOXES)[number];

export const YAHTZEE_POINTS = 50;

/** The boxes that are either made or not. */
export const FIXED_POINTS: Partial<Record<Box, number>> = {
  'full-house': 25,
  'small-straight': 30,
  'large-straight': 40,
  yahtzee: YAHTZEE_POINTS,
};

export const isBox = (value: unknown): value is Box => BOXES.includes(value as Box);

/** The face that an upper box counts; undefined for a lower box. */
export const faceOf = (box: Box): Face | undefined => FACES[BOXES.indexOf(box)];

export const upperBoxOf = (face: Face): Box => UPPER_BOXES[face - 1] as Box;

export function boxName(box: Box): string {
  const words = box.replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function fits(box: Box, dice: Dice): boolean {
  const counts = FACES.map((face) => dice.filter((shown) => shown === face).length);
  const hasRun = (length: number): boolean =>
    counts
      .map((count) => Math.sign(count))
      .join('')
      .includes('1'.repeat(length));
  switch (box) {
    case 'three-of-a-kind':
      return Math.max(...counts) >= 3;
    case 'four-of-a-kind':
      return Math.max(...counts) >= 4;
    case 'full-house':
      return counts.includes(3) && counts.includes(2);
    case 'small-straight':
      return hasRun(4);
    case 'large-straight':
      return hasRun(5);
    case 'yahtzee':
      return counts.includes(5);
    default:
      return true;
  }
}

/** What the dice score in a box, before the column multiplies it. A joker fits every lower box. */
export function boxPoints(box: Box, dice: Dice, joker = false): number {
  const face = faceOf(box);
  if (face) return sum(dice.filter((shown) => shown === face));
  return joker || fits(box, dice) ? (FIXED_POINTS[box] ?? sum(dice)) : 0;
}

/** Every value that some roll scores in a box, lowest first. */
export function possiblePoints(box: Box): number[] {
  const face = faceOf(box);
  if (face) return [0, 1, 2, 3, 4, 5].map((count) => count * face);
  const fixed = FIXED_POINTS[box];
  if (fixed) return [0, fixed];
  const sums = Array.from({ length: 26 }, (_, step) => step + 5);
  return box === 'chance' ? sums : [0, ...sums];
}
