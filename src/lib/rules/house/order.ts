import type { Order } from '../rulesets/ruleset';
import type { HouseRule } from './house-rule';

/** Each column is filled from top to bottom, or each box from ×1 to ×3. */
export const order: HouseRule<Order> = {
  values: ['down', 'across'],
  fits: ({ columns }, value) => value === 'down' || columns.length > 1,
  apply: (ruleset, value) => ({
    ...ruleset,
    whyClosed(card, box, column) {
      const { boxes, columns } = ruleset;
      const first =
        value === 'down'
          ? { box: boxes.find((rule) => card.isOpen(rule.box, column))?.box ?? box, column }
          : { box, column: columns.find((other) => card.isOpen(box, other)) ?? column };
      if (first.box === box && first.column === column) return undefined;
      return { code: 'closedByOrder', order: value, first, manyColumns: columns.length > 1 };
    },
    // The order chooses the box, so a forced joker cannot.
    fiveOfAKind(...asked) {
      const { joker, earnsExtra } = ruleset.fiveOfAKind(...asked);
      return { joker, earnsExtra };
    },
  }),
};
