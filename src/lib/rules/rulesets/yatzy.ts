import {
  alike,
  countsOf,
  isFullHouse,
  jokerPoints,
  prizeBox,
  sumBox,
  UPPER_RULES,
  type BoxRule,
} from '../card/boxes';
import { FACES, sum, type Dice } from '../dice/dice';
import { ORDINARY, type Ruleset } from './ruleset';

/** A box that scores only the dice that match: so many groups of a size, each of its own face. */
function groupBox<Id extends string>(
  box: Id,
  { groups, size }: { groups: number; size: number },
  example: Dice,
): BoxRule<Id> {
  function points(dice: Dice): number {
    const counts = countsOf(dice);
    const highest = FACES.filter((_, at) => (counts[at] ?? 0) >= size).slice(-groups);
    return highest.length === groups ? size * sum(highest) : 0;
  }
  return { box, matchingOnly: true, example, points };
}

/** A straight that only one set of five faces makes, and that scores their sum. */
const straightBox = <Id extends string>(box: Id, faces: Dice): BoxRule<Id> =>
  prizeBox(box, sum(faces), (dice) => faces.every((face) => dice.includes(face)), faces);

const BOXES = [
  ...UPPER_RULES,
  groupBox('one-pair', { groups: 1, size: 2 }, [5, 5, 1, 2, 4]),
  groupBox('two-pairs', { groups: 2, size: 2 }, [3, 3, 5, 5, 1]),
  groupBox('three-of-a-kind', { groups: 1, size: 3 }, [3, 3, 3, 4, 5]),
  groupBox('four-of-a-kind', { groups: 1, size: 4 }, [5, 5, 5, 5, 2]),
  straightBox('small-straight', [1, 2, 3, 4, 5]),
  straightBox('large-straight', [2, 3, 4, 5, 6]),
  sumBox('full-house', isFullHouse, [2, 2, 2, 6, 6]),
  sumBox('chance', () => true, [2, 3, 5, 6, 6]),
  prizeBox('yatzy', 50, alike(5), [4, 4, 4, 4, 4]),
];

/** The Nordic game: one column of 15 boxes, with no joker and no extra bonus. */
export const yatzy: Ruleset<(typeof BOXES)[number]['box']> = {
  columns: [1],
  boxes: BOXES,
  fiveOfAKindBox: 'yatzy',
  upperBonus: { needs: 63, points: 50 },
  hasJokers: false,
  jokerPoints,
  whyClosed: () => undefined,
  extraBonus: () => 0,
  allowsExtra: () => false,
  fiveOfAKind: () => ORDINARY,
};
