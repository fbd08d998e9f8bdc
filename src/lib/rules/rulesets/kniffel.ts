import { faceOf, upperBoxOf } from '../card/boxes';
import { classic, type ClassicBox } from './classic';
import { ORDINARY, type Ruleset } from './ruleset';

/** Classic's card. After a 50, five of a kind earns an extra in its upper box, or else is a joker. */
export const kniffel: Ruleset<ClassicBox> = {
  ...classic,
  hasJokers: true,
  extraBonus: () => 50,
  allowsExtra: (card) => card.madeFiveOfAKind(1),
  fiveOfAKind(card, face, box, column) {
    if (!this.allowsExtra(card, column)) return ORDINARY;
    const own = upperBoxOf(face);
    return { joker: !faceOf(box) && !card.isOpen(own, column), earnsExtra: box === own };
  },
};
