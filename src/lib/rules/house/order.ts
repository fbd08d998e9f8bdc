import type { Cell } from '../card/card';
import type { Box } from '../rulesets';
import type { Order, Ruleset } from '../rulesets/ruleset';
import type { HouseRule } from './house-rule';

/** The cells that are filled one after another, this one among them. */
const lineOf = ({ boxes, columns }: Ruleset<Box>, order: Order, cell: Cell): Cell[] =>
  order === 'down'
    ? boxes.map(({ box }) => ({ box, column: cell.column }))
    : columns.map((column) => ({ box: cell.box, column }));

/** Each column is filled from top to bottom, or each box from ×1 to ×3. */
export const order: HouseRule<Order> = {
  values: ['down', 'across'],
  fits: ({ columns }, value) => value === 'down' || columns.length > 1,
  apply: (ruleset, value) => ({
    ...ruleset,
    whyClosed(card, box, column) {
      const first = lineOf(ruleset, value, { box, column }).find((cell) =>
        card.isOpen(cell.box, cell.column),
      );
      if (!first || (first.box === box && first.column === column)) return undefined;
      return { code: 'closedByOrder', order: value, first, manyColumns: this.columns.length > 1 };
    },
    // The order chooses the box, so a forced joker cannot.
    fiveOfAKind(...asked) {
      const { joker, earnsExtra } = ruleset.fiveOfAKind(...asked);
      return { joker, earnsExtra };
    },
  }),
};
