import { boxPoints } from './boxes';
import {
  cellName,
  cellsOf,
  columnsOf,
  holdsFifty,
  isOpen,
  type Card,
  type Cell,
  type Entry,
} from './card';
import { fiveOfAKindFace, type Dice } from './dice';
import { firstOfEach } from './lists';
import { RULESETS, type CardFacts, type RulesetId } from './rulesets';

/** What a roll would write in one open cell. */
export interface Offer extends Cell, Entry {
  readonly dice: Dice;
  readonly joker: boolean;
  /** Why the rules forbid this cell; undefined when it is legal. */
  readonly objection: string | undefined;
}

export const factsOf = (card: Card): CardFacts => ({
  isOpen: (cell) => isOpen(card, cell),
  holdsFifty: (column) => holdsFifty(card, column),
});

export function offerFor(rules: RulesetId, card: CardFacts, dice: Dice, cell: Cell): Offer {
  const face = fiveOfAKindFace(dice);
  const ruling = face && RULESETS[rules].fiveOfAKind(card, face, cell);
  const joker = ruling?.joker ?? false;
  return {
    box: cell.box,
    column: cell.column,
    dice,
    points: boxPoints(cell.box, dice, joker),
    extra: ruling?.earnsExtra ? RULESETS[rules].extraBonus(cell.column) : 0,
    joker,
    objection: ruling?.objection,
  };
}

/** An offer for every open cell, forbidden ones included. */
export function offersFor(rules: RulesetId, card: Card, dice: Dice): Offer[] {
  const facts = factsOf(card);
  return cellsOf(card)
    .filter((cell) => isOpen(card, cell))
    .map((cell) => offerFor(rules, facts, dice, cell));
}

export const legalOffers = (rules: RulesetId, card: Card, dice: Dice): Offer[] =>
  offersFor(rules, card, dice).filter((offer) => !offer.objection);

/** The offer for one cell, or the reason why the dice cannot go there. */
export function judge(rules: RulesetId, card: Card, dice: Dice, cell: Cell): Offer | string {
  const unavailable = whyNotOpen(card, cell);
  if (unavailable) return unavailable;
  const offer = offerFor(rules, factsOf(card), dice, cell);
  return offer.objection ?? offer;
}

export const columnFault = (card: Card, { column }: Cell): string | undefined =>
  columnsOf(card).includes(column) ? undefined : `This card has no column ${column}.`;

export const whyNotOpen = (card: Card, cell: Cell): string | undefined =>
  columnFault(card, cell) ??
  (isOpen(card, cell) ? undefined : `${cellName(card, cell)} is already filled.`);

export const entryOf = ({ points, extra, dice }: Entry): Entry => ({ points, extra, dice });

/** What an entry adds to its column, leaving out the upper bonus. */
export const worthOf = ({ points, extra, column }: Entry & Cell): number => points * column + extra;

/** The richest legal offer of each box, richest first. */
export const bestOffers = (offers: readonly Offer[]): Offer[] =>
  firstOfEach(
    offers.filter((offer) => !offer.objection).sort((a, b) => worthOf(b) - worthOf(a)),
    ({ box }) => box,
  );
