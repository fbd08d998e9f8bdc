import type { BoxRule, Column } from '../card/boxes';
import type { Face } from '../dice/dice';

/** Why five of a kind may not go in a cell. */
export type JokerRefusal =
  | { readonly code: 'mustGoInUpperBox'; readonly face: Face }
  | { readonly code: 'mustGoInLowerBox' };

export type Order = 'down' | 'across';

/** Why an open cell may not be written yet. */
export interface OrderRefusal<Id extends string> {
  readonly code: 'closedByOrder';
  readonly order: Order;
  /** The cell that is next in its column, or in its row. */
  readonly first: { readonly box: Id; readonly column: Column };
  readonly manyColumns: boolean;
}

/** All that a ruleset may ask about a card, so that the solver can answer from its own positions. */
export interface CardFacts<Id extends string> {
  isOpen(box: Id, column: Column): boolean;
  /** Whether this column's box for five of a kind was made. */
  madeFiveOfAKind(column: Column): boolean;
}

/** How five of a kind is treated in one open cell. */
export interface FiveOfAKindRuling {
  readonly joker: boolean;
  readonly earnsExtra: boolean;
  readonly refusal?: JokerRefusal;
}

export const ORDINARY: FiveOfAKindRuling = { joker: false, earnsExtra: false };

/** One way to play. `Id` is the union of its boxes' ids. */
export interface Ruleset<Id extends string> {
  readonly columns: readonly Column[];
  /** In the card's order: the six upper boxes, then the lower ones. */
  readonly boxes: readonly BoxRule<Id>[];
  readonly fiveOfAKindBox: Id;
  /** What a column's upper boxes must add up to, and what that wins, before multiplying. */
  readonly upperBonus: { readonly needs: number; readonly points: number };
  readonly hasJokers: boolean;
  /** What five of this face scores as a joker, before multiplying. */
  jokerPoints(rule: BoxRule<string>, face: Face): number;
  /** Undefined if an open cell may be written now, as it always may unless there is an order. */
  whyClosed(card: CardFacts<Id>, box: Id, column: Column): OrderRefusal<Id> | undefined;
  /** The size of an extra bonus written in this column; 0 if there are none. */
  extraBonus(column: Column): number;
  /** Whether the boxes for five of a kind make an extra bonus possible in this column. */
  allowsExtra(card: CardFacts<Id>, column: Column): boolean;
  fiveOfAKind(card: CardFacts<Id>, face: Face, box: Id, column: Column): FiveOfAKindRuling;
}
