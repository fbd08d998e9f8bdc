import { cardTotal, filledCount } from '../card/card';
import type { Seat } from '../game/game';

/** All that the lead depends on. A card that has left is not in the race. */
export type Racer = Pick<Seat, 'card' | 'left'>;

/** How far a seat is above the best of the others, or below. Null if it races nobody. */
export function gapOf(racers: readonly Racer[], seat: number): number | null {
  const own = racers[seat];
  const others = racers.filter(({ left }, at) => !left && at !== seat);
  if (!own || own.left || others.length === 0) return null;
  return cardTotal(own.card) - Math.max(...others.map(({ card }) => cardTotal(card)));
}

/** The seats with the highest total. While all are level, nobody leads. */
export function leadersOf(racers: readonly Racer[]): number[] {
  const gaps = racers.map((_, seat) => gapOf(racers, seat));
  if (!gaps.some(Boolean)) return [];
  return gaps.flatMap((gap, seat) => (gap !== null && gap >= 0 ? [seat] : []));
}

export interface NewLead {
  readonly seat: number;
  readonly points: number;
}

/** Who has just gone ahead alone. A card's first score is no news. */
export function newLead(before: readonly Racer[], after: readonly Racer[]): NewLead | null {
  const isAhead = (racers: readonly Racer[], seat: number): boolean =>
    (gapOf(racers, seat) ?? 0) > 0;
  const seat = after.findIndex(
    ({ card }, at) => filledCount(card) > 1 && isAhead(after, at) && !isAhead(before, at),
  );
  const points = gapOf(after, seat);
  return points === null ? null : { seat, points };
}
