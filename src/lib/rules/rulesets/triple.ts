import { COLUMNS } from '../card/boxes';
import { classic, type ClassicBox } from './classic';
import type { Ruleset } from './ruleset';

/** Classic's boxes in three columns. Each column's own Yahtzee opens its extra bonus. */
export const triple: Ruleset<ClassicBox> = {
  ...classic,
  columns: COLUMNS,
  extraBonus: () => 100,
  allowsExtra: (card, column) => card.madeFiveOfAKind(column),
  fiveOfAKind(card, _face, _box, column) {
    return { joker: false, earnsExtra: this.allowsExtra(card, column) };
  },
};
