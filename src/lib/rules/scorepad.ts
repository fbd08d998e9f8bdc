import { boxPoints } from './boxes';
import { cellsOf, entryAt, withEntry, type Card, type Cell, type Entry } from './card';
import { FACES, fiveOf, fiveOfAKindFace, type Face } from './dice';
import { withEdits, type Edit } from './events';
import { seatAt, type Game } from './game';
import { factsOf, offerFor } from './offers';
import { RULESETS, type RulesetId } from './rulesets';

/** Five of a kind that earns more in a cell than the cell's plain values can say. */
export interface FiveOfAKindChoice {
  /** Every face that gives this result. */
  readonly faces: readonly Face[];
  readonly entry: Entry;
  readonly joker: boolean;
  readonly objection: string | undefined;
}

/** The choices behind the five-of-a-kind chip. Faces with the same result share one. */
export function fiveOfAKindChoices(rules: RulesetId, card: Card, cell: Cell): FiveOfAKindChoice[] {
  const facts = factsOf(withEntry(card, cell, null));
  const choices = new Map<string, FiveOfAKindChoice>();
  for (const face of FACES) {
    const offer = offerFor(rules, facts, fiveOf(face), cell);
    const { points, extra, objection } = offer;
    const joker = points !== boxPoints(cell.box, offer.dice);
    if (!extra && !joker) continue;
    const result = `${points} ${extra} ${objection}`;
    const faces = [...(choices.get(result)?.faces ?? []), face];
    const entry = { points, extra, dice: faces.length === 1 ? offer.dice : null };
    choices.set(result, { faces, entry, joker, objection });
  }
  return [...choices.values()];
}

/** One cell of one player's card. */
export interface Place extends Cell {
  readonly seat: number;
}

export type PlacedEdit = Edit & Place;

export const entryIn = (game: Game, place: Place): Entry | null =>
  entryAt(seatAt(game, place.seat).card, place);

export const cardAfter = (game: Game, seat: number, edits: readonly PlacedEdit[]): Card =>
  withEdits(
    seatAt(game, seat).card,
    edits.filter((edit) => edit.seat === seat),
  );

/** What an entry becomes in another place, or null when the player has to say. */
export function movedEntry(game: Game, from: Place, to: Place): Entry | null {
  const entry = entryIn(game, from);
  const { card } = seatAt(game, to.seat);
  if (!entry || entry.extra) return null;
  if (!entry.dice) return from.box === to.box ? entry : null;
  // Whether five of a kind earned anything depends on the card as it stood when it was rolled.
  if (fiveOfAKindFace(entry.dice) && fiveOfAKindChoices(game.setup.rules, card, to).length > 0)
    return null;
  return { ...entry, points: boxPoints(to.box, entry.dice) };
}

/** The edits that would remove each extra bonus whose ground these edits take away. */
export function extrasLosingGround(rules: RulesetId, card: Card, edits: readonly Edit[]): Edit[] {
  const after = withEdits(card, edits);
  const grounded = (on: Card, { column }: Cell): boolean =>
    RULESETS[rules].groundsExtra(factsOf(on), column);
  return cellsOf(after).flatMap((cell) => {
    const entry = entryAt(after, cell);
    return entry?.extra && grounded(card, cell) && !grounded(after, cell)
      ? [{ ...cell, entry: { ...entry, extra: 0 } }]
      : [];
  });
}
