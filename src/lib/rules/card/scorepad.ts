import { possiblePoints } from './boxes';
import { cellsOf, entryAt, sameCell, withEntry, type Card, type Cell, type Entry } from './card';
import { distinctRolls, FACES, fiveOf, fiveOfAKindFace, type Face } from '../dice/dice';
import { withEdits, type Edit } from '../game/events';
import { seatAt, type Game, type Seat } from '../game/game';
import { factsOf, offerFor, whyClosed } from './offers';
import type { OfferRefusal } from '../refusals';
import { boxRule, type Rules } from '../rulesets';

/** Five of a kind that earns more in a cell than the cell's plain values can say. */
export interface FiveOfAKindChoice {
  /** Every face that gives this result. */
  readonly faces: readonly Face[];
  readonly entry: Entry;
  readonly joker: boolean;
  readonly refusal: OfferRefusal | undefined;
}

/** The choices behind the five-of-a-kind chip. Faces with the same result share one. */
export function fiveOfAKindChoices(card: Card, cell: Cell): FiveOfAKindChoice[] {
  const cleared = withEntry(card, cell, null);
  const choices = new Map<string, FiveOfAKindChoice>();
  for (const face of FACES) {
    const offer = offerFor(cleared, fiveOf(face), cell);
    const { points, extra, refusal } = offer;
    const joker = points !== boxRule(card.rules, cell.box).points(offer.dice);
    if (!extra && !joker) continue;
    const result = JSON.stringify([points, extra, refusal]);
    const same = choices.get(result);
    const faces = [...(same?.faces ?? []), face];
    const entry = { points, extra, dice: faces.length === 1 ? offer.dice : null };
    choices.set(result, { faces, entry, joker: joker || !!same?.joker, refusal });
  }
  return [...choices.values()];
}

/** The face of an entry that was five of a kind: by its dice, or because no other roll makes it. */
function provenFace(rules: Rules, { box }: Cell, entry: Entry): Face | undefined {
  const rule = boxRule(rules, box);
  const [only, another] = entry.dice
    ? [entry.dice]
    : distinctRolls().filter((dice) => rule.points(dice) === entry.points);
  return (only && !another && fiveOfAKindFace(only)) || undefined;
}

export interface ValueChoice {
  readonly entry: Entry;
  readonly refusal?: OfferRefusal;
}

/**
 * Each result that a cell can be given, once. A value that only five of a kind can make carries
 * that roll's bonus, so it needs no chip, unless other faces score the same. It is left out where
 * that roll now scores something else.
 */
export function choicesFor(
  card: Card,
  cell: Cell,
): { values: ValueChoice[]; chips: FiveOfAKindChoice[] } {
  const chips = fiveOfAKindChoices(card, cell);
  const refusal = whyClosed(card, cell);
  const values = possiblePoints(boxRule(card.rules, cell.box)).flatMap((points): ValueChoice[] => {
    const entry = { points, extra: 0, dice: null };
    const face = chips.length > 0 && provenFace(card.rules, cell, entry);
    const chip = chips.find(({ faces }) => face && faces.includes(face));
    if (!chip) return [{ entry, refusal }];
    return chip.entry.points === points ? [chip] : [];
  });
  return { values, chips: chips.filter((chip) => chip.faces.length > 1 || !values.includes(chip)) };
}

/** A seat's card without what was written after this cell, which cannot have earned it anything. */
export function cardWhenWritten({ card, turns }: Seat, cell: Cell): Card {
  const written = entryAt(card, cell) ? turns.findLastIndex((turn) => sameCell(turn, cell)) : -1;
  const later = written < 0 ? [] : turns.slice(written + 1);
  return later.reduce((earlier, turn) => withEntry(earlier, turn, null), card);
}

/** One cell of one player's card. */
export interface SeatCell extends Cell {
  readonly seat: number;
}

export type SeatEdit = Edit & SeatCell;

export const entryIn = (game: Game, cell: SeatCell): Entry | null =>
  entryAt(seatAt(game, cell.seat).card, cell);

export const cardAfter = (game: Game, seat: number, edits: readonly SeatEdit[]): Card =>
  withEdits(
    seatAt(game, seat).card,
    edits.filter((edit) => edit.seat === seat),
  );

/** What an entry becomes in another cell, or null when the player has to say. */
export function movedEntry(game: Game, from: SeatCell, to: SeatCell): Entry | null {
  const entry = entryIn(game, from);
  const { card } = seatAt(game, to.seat);
  if (!entry || entry.extra) return null;
  const face = provenFace(card.rules, from, entry);
  const dice = face ? fiveOf(face) : entry.dice;
  if (!dice) return from.box === to.box ? entry : null;
  // Whether five of a kind was a joker depends on the card as it stood when it was rolled.
  const choices = face ? fiveOfAKindChoices(card, to) : [];
  if (choices.some(({ faces, joker }) => joker && face && faces.includes(face))) return null;
  return { ...entry, dice, points: boxRule(card.rules, to.box).points(dice) };
}

/** An entry once the 50 behind its bonus has gone. Null if that depends on a face not written down. */
function withoutExtra(before: Card, after: Card, cell: Cell, entry: Entry): Entry | null {
  const rolls = entry.dice ? [entry.dice] : FACES.map(fiveOf);
  const scores = rolls.flatMap((dice) => {
    const [was, is] = [offerFor(before, dice, cell), offerFor(after, dice, cell)];
    if (was.points !== entry.points) return [];
    return was.joker && !is.joker ? is.points : entry.points;
  });
  const [points = entry.points, another] = new Set(scores);
  return another === undefined ? { ...entry, points, extra: 0 } : null;
}

/**
 * The cells whose extra bonus these edits leave without its 50, each with what it would hold
 * instead. Here a null entry does not clear the cell: the player has to say what it scores.
 */
export function extrasNoLongerAllowed(card: Card, edits: readonly Edit[]): Edit[] {
  const after = withEdits(card, edits);
  const allowed = (on: Card, { column }: Cell): boolean =>
    card.rules.allowsExtra(factsOf(on), column);
  return cellsOf(after).flatMap((cell) => {
    const entry = entryAt(after, cell);
    return entry?.extra && allowed(card, cell) && !allowed(after, cell)
      ? [{ ...cell, entry: withoutExtra(card, after, cell, entry) }]
      : [];
  });
}

/** The edits that would add each extra bonus that these edits bring within reach. */
export function extrasNowAllowed(card: Card, edits: readonly Edit[]): Edit[] {
  const after = withEdits(card, edits);
  // A ruleset's joker depends on which boxes were open at the time. This one needs only the 50.
  const mayRaise = !!card.rules.house?.secondFive;
  return cellsOf(after).flatMap((cell) => {
    const entry = entryAt(after, cell);
    const face = entry && !entry.extra && provenFace(card.rules, cell, entry);
    if (!face) return [];
    const earnedOn = (on: Card): Entry | undefined => {
      const { points, extra } = offerFor(withEntry(on, cell, null), fiveOf(face), cell);
      return extra && (mayRaise || points === entry.points)
        ? { ...entry, points, extra }
        : undefined;
    };
    const earned = earnedOn(after);
    const isNew = entry !== entryAt(card, cell) || !earnedOn(card);
    return earned && isNew ? [{ ...cell, entry: earned }] : [];
  });
}
