import {
  alike,
  inARow,
  isFullHouse,
  jokerPoints,
  prizeBox,
  sumBox,
  UPPER_RULES,
} from '../card/boxes';
import { ORDINARY, type Ruleset } from './ruleset';

const BOXES = [
  ...UPPER_RULES,
  sumBox('three-of-a-kind', alike(3), [3, 3, 3, 4, 5]),
  sumBox('four-of-a-kind', alike(4), [5, 5, 5, 5, 2]),
  prizeBox('full-house', 25, isFullHouse, [2, 2, 2, 6, 6]),
  prizeBox('small-straight', 30, inARow(4), [1, 2, 3, 4, 6]),
  prizeBox('large-straight', 40, inARow(5), [2, 3, 4, 5, 6]),
  prizeBox('yahtzee', 50, alike(5), [4, 4, 4, 4, 4]),
  sumBox('chance', () => true, [2, 3, 5, 6, 6]),
];

export type ClassicBox = (typeof BOXES)[number]['box'];

/** One column, on which a further five of a kind is a roll like any other. */
export const classic: Ruleset<ClassicBox> = {
  columns: [1],
  boxes: BOXES,
  fiveOfAKindBox: 'yahtzee',
  upperBonus: { needs: 63, points: 35 },
  hasJokers: false,
  jokerPoints,
  whyClosed: () => undefined,
  extraBonus: () => 0,
  allowsExtra: () => false,
  fiveOfAKind: () => ORDINARY,
};
