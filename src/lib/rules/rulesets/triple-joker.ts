import { COLUMNS, upperBoxOf } from '../card/boxes';
import { fiveOf } from '../dice/dice';
import type { ClassicBox } from './classic';
import { ORDINARY, type Ruleset } from './ruleset';
import { triple } from './triple';

/** The boxed Triple Yahtzee: nothing is special until all three Yahtzee boxes are filled. */
export const tripleJoker: Ruleset<ClassicBox> = {
  ...triple,
  hasJokers: true,
  extraBonus: (column) => 100 * column,
  allowsExtra: (card) => COLUMNS.every((column) => card.madeFiveOfAKind(column)),
  fiveOfAKind(card, face, box, column) {
    if (COLUMNS.some((any) => card.isOpen('yahtzee', any))) return ORDINARY;
    const joker = !COLUMNS.some((any) => card.isOpen(upperBoxOf(face), any));
    const earnsExtra =
      this.allowsExtra(card, column) &&
      this.boxes.some(
        (rule) =>
          rule.box === box &&
          (joker ? this.jokerPoints(rule, face) : rule.points(fiveOf(face))) > 0,
      );
    return { joker, earnsExtra };
  },
};
