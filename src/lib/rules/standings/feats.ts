import {
  cardTotal,
  cellsOf,
  emptyCard,
  entryAt,
  withEntry,
  type Card,
  type Cell,
  type Entry,
} from '../card/card';
import { worthOf } from '../card/offers';
import { fiveOfAKindFace } from '../dice/dice';
import { seatAt, type Game, type Seat } from '../game/game';
import { gapOf } from './lead';

/** What a player did in a finished game, besides their total. */
export interface Feats {
  /** Multiplied, with any extra bonus. Null if nothing was scored. */
  readonly bestTurn: (Cell & { readonly points: number }) | null;
  /** How many turns scored with five of a kind. */
  readonly fiveOfAKinds: number;
  /** The furthest that an outright winner was behind at the end of a round; else 0. */
  readonly comeback: number;
}

/** The seat's card before its first turn, and after each one. */
function cardsByRound({ card, turns }: Seat): Card[] {
  let filled = emptyCard(card.rules);
  return [filled, ...turns.map((turn) => (filled = withEntry(filled, turn, turn)))];
}

/** The furthest that a seat was behind at the end of a round. */
function worstDeficit({ seats, lastRound }: Game, seat: number): number {
  // Making up a head start is no comeback.
  if (seats.some(({ card }) => card.headStart > 0)) return 0;
  const replays = seats.map((one) => ({ ...one, cards: cardsByRound(one) }));
  const cardAfter = (cards: readonly Card[], rounds: number): Card =>
    cards[Math.min(rounds, cards.length - 1)] as Card;
  // After a correction or house points, the turns no longer tell how the game stood.
  if (replays.some(({ card, cards }) => cardTotal(cardAfter(cards, lastRound)) !== cardTotal(card)))
    return 0;
  const deficits = Array.from({ length: lastRound }, (_, round) => {
    const contenders = replays.map(({ left, cards }) => ({ left, card: cardAfter(cards, round) }));
    return -(gapOf(contenders, seat) ?? 0);
  });
  return Math.max(...deficits);
}

const filledCells = (card: Card): (Cell & Entry)[] =>
  cellsOf(card).flatMap((cell) => {
    const entry = entryAt(card, cell);
    return entry ? [{ ...cell, ...entry }] : [];
  });

export function featsOf(game: Game, seat: number): Feats {
  const { card } = seatAt(game, seat);
  const scored = filledCells(card).filter((entry) => worthOf(entry) > 0);
  const [best] = scored.sort((a, b) => worthOf(b) - worthOf(a));
  return {
    bestTurn: best ? { box: best.box, column: best.column, points: worthOf(best) } : null,
    fiveOfAKinds: scored.filter(
      ({ box, extra, dice }) =>
        box === card.rules.fiveOfAKindBox || extra || (dice && fiveOfAKindFace(dice)),
    ).length,
    comeback: (gapOf(game.seats, seat) ?? 0) > 0 ? Math.max(0, worstDeficit(game, seat)) : 0,
  };
}
