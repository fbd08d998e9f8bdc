import {
  columnsOf,
  madeFiveOfAKind,
  isOpen,
  openCellsOf,
  type Card,
  type Cell,
  type Entry,
} from './card';
import { fiveOfAKindFace, type Dice } from '../dice/dice';
import { firstOfEach } from '../lists';
import type { OfferRefusal, Refusal } from '../refusals';
import { notOk, ok, type Result } from '../result';
import { boxRule, isBoxOf, type Box, type Rules } from '../rulesets';
import type { CardFacts, OrderRefusal } from '../rulesets/ruleset';

/** What a roll would write in one open cell. */
export interface Offer extends Cell, Entry {
  readonly dice: Dice;
  readonly joker: boolean;
  /** Undefined when the cell is legal. */
  readonly refusal: OfferRefusal | undefined;
}

export const factsOf = (card: Card): CardFacts<Box> => ({
  isOpen: (box, column) => isOpen(card, { box, column }),
  madeFiveOfAKind: (column) => madeFiveOfAKind(card, column),
});

/** The offer on any card of which these facts are true. */
export function offerGiven(rules: Rules, facts: CardFacts<Box>, dice: Dice, cell: Cell): Offer {
  const { box, column } = cell;
  const face = fiveOfAKindFace(dice);
  const ruling = face && rules.fiveOfAKind(facts, face, box, column);
  const joker = ruling?.joker ?? false;
  const rule = boxRule(rules, box);
  return {
    box,
    column,
    dice,
    points: face && joker ? rules.jokerPoints(rule, face) : rule.points(dice),
    extra: ruling?.earnsExtra ? rules.extraBonus(column) : 0,
    joker,
    refusal: rules.whyClosed(facts, box, column) ?? ruling?.refusal,
  };
}

export const offerFor = (card: Card, dice: Dice, cell: Cell): Offer =>
  offerGiven(card.rules, factsOf(card), dice, cell);

/** An offer for every open cell, refused ones included. */
export function offersFor(card: Card, dice: Dice): Offer[] {
  const facts = factsOf(card);
  return openCellsOf(card).map((cell) => offerGiven(card.rules, facts, dice, cell));
}

export const legalOffers = (card: Card, dice: Dice): Offer[] =>
  offersFor(card, dice).filter((offer) => !offer.refusal);

/** The offer for one cell, if the dice can go there. */
export function judge(card: Card, dice: Dice, cell: Cell): Result<Offer, Refusal> {
  const notOpen = whyNotOpen(card, cell);
  if (notOpen) return notOk(notOpen);
  const offer = offerFor(card, dice, cell);
  return offer.refusal ? notOk(offer.refusal) : ok(offer);
}

/** Why the order of the house does not let an open cell be written yet. */
export const whyClosed = (card: Card, cell: Cell): OrderRefusal<Box> | undefined =>
  isOpen(card, cell) ? card.rules.whyClosed(factsOf(card), cell.box, cell.column) : undefined;

/** The open cells that no order closes. */
export const writableCellsOf = (card: Card): Cell[] =>
  openCellsOf(card).filter((cell) => !whyClosed(card, cell));

export function whyNotOnCard(card: Card, { box, column }: Cell): Refusal | undefined {
  if (!isBoxOf(card.rules, box)) return { code: 'noSuchBox' };
  return columnsOf(card).includes(column) ? undefined : { code: 'noSuchColumn', column };
}

export function whyNotOpen(card: Card, { box, column }: Cell): Refusal | undefined {
  const cell = { box, column };
  if (isOpen(card, cell)) return undefined;
  return whyNotOnCard(card, cell) ?? { code: 'alreadyFilled', rules: card.rules.id, cell };
}

export const entryOf = ({ points, extra, dice }: Entry): Entry => ({ points, extra, dice });

/** What an entry adds to its column, leaving out the upper bonus. */
export const worthOf = ({ points, extra, column }: Entry & Cell): number => points * column + extra;

/** Each box's legal offer that is worth most, highest first. */
export const bestOffers = (offers: readonly Offer[]): Offer[] =>
  firstOfEach(
    offers.filter((offer) => !offer.refusal).sort((a, b) => worthOf(b) - worthOf(a)),
    ({ box }) => box,
  );
