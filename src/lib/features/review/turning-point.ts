import type { SeatChance } from '$lib/strategy/winning/chances';
import type { ChancesReview, ReviewedTurn } from '$lib/strategy/winning/review';

export interface TurningPoint {
  readonly turn: ReviewedTurn;
  /** Its index in the order of play. */
  readonly at: number;
  /** The seat whose chance is followed: the first of those who won. */
  readonly winner: number;
  readonly before: SeatChance;
  readonly after: SeatChance;
}

/** The turn, by anybody, that did most for the winner's chance. Null if none did anything. */
export function turningPointOf({ opening, turns }: ChancesReview): TurningPoint | null {
  const final = (turns.at(-1)?.chances ?? []).map(({ chance }) => chance);
  const winner = final.indexOf(Math.max(...final));
  const points = turns.flatMap((turn, at) => {
    const [before, after] = [(turns[at - 1]?.chances ?? opening)[winner], turn.chances[winner]];
    return before && after && after.chance > before.chance
      ? { turn, at, winner, before, after }
      : [];
  });
  const rise = ({ before, after }: TurningPoint): number => after.chance - before.chance;
  return points.sort((a, b) => rise(b) - rise(a))[0] ?? null;
}
