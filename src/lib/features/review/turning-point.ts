import type { ChancesReview, ReviewedTurn } from '$lib/strategy/winning/review';

export interface TurningPoint {
  readonly turn: ReviewedTurn;
  /** Its index in the order of play. */
  readonly at: number;
  /** The seat whose chance is followed: the first of those who won. */
  readonly winner: number;
  readonly before: number;
  readonly after: number;
}

/**
 * The turn, by anybody, that did most for the winner's chance. Null if none did anything, or if
 * something between two turns did more: finishing early or leaving is not a move.
 */
export function turningPointOf({ turns, closing }: ChancesReview): TurningPoint | null {
  const winner = closing.indexOf(Math.max(...closing));
  const ofWinner = (chances: readonly number[]): number => chances[winner] ?? 0;
  const points = turns.map((turn, at) => ({
    turn,
    at,
    winner,
    before: ofWinner(turn.before),
    after: ofWinner(turn.after),
  }));
  const between = points.map(
    ({ at, after }) => (points[at + 1]?.before ?? ofWinner(closing)) - after,
  );
  const rise = ({ before, after }: TurningPoint): number => after - before;
  const [best] = points.sort((a, b) => rise(b) - rise(a));
  return best && rise(best) > Math.max(0, ...between) ? best : null;
}
