import { cardTotal, hasHousePoints, isFull } from '../card/card';
import { endsEarly, isOver, isPerson, type Game, type Seat } from '../game/game';

export interface Standing {
  readonly seat: number;
  readonly name: string;
  readonly total: number;
  /** Whether the total holds any house points. */
  readonly housePoints: boolean;
  /** From 1, shared by equal totals. Null for a player who left. */
  readonly rank: number | null;
}

/** Best first; those who left come last. */
export function standings(game: Pick<Game, 'seats'>): Standing[] {
  const rivals = game.seats.filter(({ left }) => !left).map(({ card }) => cardTotal(card));
  return game.seats
    .map(({ name, card, left }, seat) => {
      const total = cardTotal(card);
      const rank = left ? null : 1 + rivals.filter((other) => other > total).length;
      return { seat, name, total, housePoints: hasHousePoints(card), rank };
    })
    .sort((a, b) => Number(!a.rank) - Number(!b.rank) || b.total - a.total);
}

export const winners = (game: Game): Standing[] =>
  isOver(game) ? standings(game).filter(({ rank }) => rank === 1) : [];

export const isHighScoreCandidate = (game: Game, seat: Seat): boolean =>
  isPerson(seat) &&
  !seat.takenOver &&
  !seat.left &&
  isFull(seat.card) &&
  !hasHousePoints(seat.card) &&
  isOver(game) &&
  !endsEarly(game) &&
  !game.setup.challenge?.practice;
