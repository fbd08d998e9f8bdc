import {
  cardTotal,
  cellsOf,
  columnsOf,
  columnTotals,
  emptyCard,
  entryAt,
  withEntry,
  type Card,
  type Cell,
  type Entry,
} from '../card/card';
import { fiveOfAKindFace, sum } from '../dice/dice';
import { endsEarly, seatAt, type Game, type Seat } from '../game/game';
import { gapOf } from './lead';
import { worthOf } from '../card/offers';
import { hasManyColumns, type Box } from '../rulesets';

/** Something that went well for a player of a finished game. */
export type Highlight =
  | { readonly code: 'comeback'; readonly points: number }
  | { readonly code: 'fiveOfAKind'; readonly count: number }
  | { readonly code: 'upperBonus'; readonly points: number }
  | { readonly code: 'bestTurn'; readonly points: number; readonly box: Box }
  | { readonly code: 'playedToTheEnd' };

/** A win is a comeback if it was from this share of the final total behind. */
const COMEBACK_SHARE = 0.1;

/** The seat's card before its first turn, and after each one. */
function cardsByRound({ card, turns }: Seat): Card[] {
  let filled = emptyCard(card.rules, card.headStart);
  return [filled, ...turns.map((turn) => (filled = withEntry(filled, turn, turn)))];
}

/** The furthest that a seat was behind at the end of a round. */
function worstDeficit({ seats, lastRound }: Game, seat: number): number {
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

/** The rarest good thing that is true of the seat, if there is any. */
export function highlightOf(game: Game, seat: number): Highlight | null {
  const { card } = seatAt(game, seat);
  const deficit = (gapOf(game.seats, seat) ?? 0) > 0 ? worstDeficit(game, seat) : 0;
  if (deficit > 0 && deficit >= COMEBACK_SHARE * cardTotal(card)) {
    return { code: 'comeback', points: deficit };
  }

  const scored = filledCells(card).filter((entry) => worthOf(entry) > 0);
  const { fiveOfAKindBox } = card.rules;
  const count = scored.filter(
    ({ box, extra, dice }) => box === fiveOfAKindBox || extra || (dice && fiveOfAKindFace(dice)),
  ).length;
  // Over three columns, nearly everybody rolls one.
  if (count > (hasManyColumns(card.rules) ? 1 : 0)) return { code: 'fiveOfAKind', count };

  const bonus = sum(columnsOf(card).map((column) => columnTotals(card, column).bonus));
  if (bonus > 0) return { code: 'upperBonus', points: bonus };

  const [best] = scored.sort((a, b) => worthOf(b) - worthOf(a));
  if (best) return { code: 'bestTurn', points: worthOf(best), box: best.box };
  return endsEarly(game) ? null : { code: 'playedToTheEnd' };
}
