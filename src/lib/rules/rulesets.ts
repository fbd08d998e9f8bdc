import { boxName, boxPoints, faceOf, LOWER_BOXES, upperBoxOf } from './boxes';
import { COLUMNS, type Cell, type Column } from './card';
import { fiveOf, type Face } from './dice';

export const RULESET_IDS = ['triple', 'triple-joker', 'classic', 'classic-joker'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** All that a ruleset may ask about a card, so that the solver can answer from its own positions. */
export interface CardFacts {
  isOpen(cell: Cell): boolean;
  holdsFifty(column: Column): boolean;
}

/** How five of a kind is treated in one open cell. */
export interface FiveOfAKindRuling {
  readonly joker: boolean;
  readonly earnsExtra: boolean;
  /** Why the dice may not go in this cell. */
  readonly objection?: string;
}

export interface Ruleset {
  readonly name: string;
  readonly columns: 1 | 3;
  readonly hasJokers: boolean;
  /** The size of an extra bonus written in this column. */
  extraBonus(column: Column): number;
  /** Whether the Yahtzee boxes give ground for an extra bonus in this column. */
  groundsExtra(card: CardFacts, column: Column): boolean;
  fiveOfAKind(card: CardFacts, face: Face, cell: Cell): FiveOfAKindRuling;
}

const ORDINARY: FiveOfAKindRuling = { joker: false, earnsExtra: false };

export const RULESETS: Record<RulesetId, Ruleset> = {
  triple: {
    name: 'Triple',
    columns: 3,
    hasJokers: false,
    extraBonus: () => 100,
    groundsExtra: (card, column) => card.holdsFifty(column),
    fiveOfAKind(card, _face, { column }) {
      return { joker: false, earnsExtra: this.groundsExtra(card, column) };
    },
  },
  'triple-joker': {
    name: 'Triple with jokers',
    columns: 3,
    hasJokers: true,
    extraBonus: (column) => 100 * column,
    groundsExtra: (card) => COLUMNS.every((column) => card.holdsFifty(column)),
    fiveOfAKind(card, face, cell) {
      if (COLUMNS.some((column) => card.isOpen({ box: 'yahtzee', column }))) return ORDINARY;
      const joker = !COLUMNS.some((column) => card.isOpen({ box: upperBoxOf(face), column }));
      const scores = boxPoints(cell.box, fiveOf(face), joker) > 0;
      return { joker, earnsExtra: scores && this.groundsExtra(card, cell.column) };
    },
  },
  classic: {
    name: 'Classic',
    columns: 1,
    hasJokers: false,
    extraBonus: () => 0,
    groundsExtra: () => false,
    fiveOfAKind: () => ORDINARY,
  },
  'classic-joker': {
    name: 'Classic with jokers',
    columns: 1,
    hasJokers: true,
    extraBonus: () => 100,
    groundsExtra: (card) => card.holdsFifty(1),
    fiveOfAKind(card, face, { box, column }) {
      if (card.isOpen({ box: 'yahtzee', column })) return ORDINARY;
      const own = upperBoxOf(face);
      const joker = !card.isOpen({ box: own, column });
      const ruling = { joker, earnsExtra: this.groundsExtra(card, column) };
      if (!joker && box !== own) {
        return { ...ruling, objection: `Five ${face}s must go in ${boxName(own)}.` };
      }
      if (
        joker &&
        faceOf(box) &&
        LOWER_BOXES.some((lower) => card.isOpen({ box: lower, column }))
      ) {
        return { ...ruling, objection: 'A joker must go in an open lower box.' };
      }
      return ruling;
    },
  },
};

export const isRulesetId = (value: unknown): value is RulesetId =>
  RULESET_IDS.includes(value as RulesetId);
