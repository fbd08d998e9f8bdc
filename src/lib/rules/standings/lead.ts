import { cardTotal, filledCount } from '../card/card';
import type { Seat } from '../game/game';

/** All that the lead depends on. A player who has left does not count. */
export type Contender = Pick<Seat, 'card' | 'left'>;

/** How far a seat is above the best of the others, or below. Null if it has left or plays alone. */
export function gapOf(contenders: readonly Contender[], seat: number): number | null {
  const own = contenders[seat];
  const others = contenders.filter(({ left }, at) => !left && at !== seat);
  if (!own || own.left || others.length === 0) return null;
  return cardTotal(own.card) - Math.max(...others.map(({ card }) => cardTotal(card)));
}

/** The seats with the highest total. While all are level, nobody leads. */
export function leadersOf(contenders: readonly Contender[]): number[] {
  const gaps = contenders.map((_, seat) => gapOf(contenders, seat));
  if (!gaps.some(Boolean)) return [];
  return gaps.flatMap((gap, seat) => (gap !== null && gap >= 0 ? [seat] : []));
}

export interface NewLead {
  readonly seat: number;
  readonly points: number;
}

/** Who has just gone ahead alone. A lead taken with a player's first score is not announced. */
export function newLead(before: readonly Contender[], after: readonly Contender[]): NewLead | null {
  const isAhead = (contenders: readonly Contender[], seat: number): boolean =>
    (gapOf(contenders, seat) ?? 0) > 0;
  const seat = after.findIndex(
    ({ card }, at) => filledCount(card) > 1 && isAhead(after, at) && !isAhead(before, at),
  );
  const points = gapOf(after, seat);
  return points === null ? null : { seat, points };
}
