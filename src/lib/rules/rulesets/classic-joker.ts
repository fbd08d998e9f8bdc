import { faceOf, upperBoxOf } from '../card/boxes';
import { classic, type ClassicBox } from './classic';
import { ORDINARY, type Ruleset } from './ruleset';

/** The boxed game: once its Yahtzee box is filled, five of a kind has no free choice of box. */
export const classicJoker: Ruleset<ClassicBox> = {
  ...classic,
  hasJokers: true,
  extraBonus: () => 100,
  allowsExtra: (card) => card.madeFiveOfAKind(1),
  fiveOfAKind(card, face, box, column) {
    if (card.isOpen('yahtzee', column)) return ORDINARY;
    const own = upperBoxOf(face);
    const joker = !card.isOpen(own, column);
    const ruling = { joker, earnsExtra: this.allowsExtra(card, column) };
    if (!joker && box !== own) return { ...ruling, refusal: { code: 'mustGoInUpperBox', face } };
    if (joker && faceOf(box)) {
      const lowerOpen = this.boxes.some((rule) => !rule.face && card.isOpen(rule.box, column));
      if (lowerOpen) return { ...ruling, refusal: { code: 'mustGoInLowerBox' } };
    }
    return ruling;
  },
};
