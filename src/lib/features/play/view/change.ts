import { columnTotals } from '$lib/rules/card/card';
import type { GameEvent } from '$lib/rules/game/events';
import { seatAt, type Game } from '$lib/rules/game/game';

/** One move, with the game on either side of it. */
export interface Change {
  readonly before: Game;
  readonly event: GameEvent;
  /** The other seat, when the event is the first half of a move between two cards. */
  readonly movedTo?: number;
  readonly after: Game;
}

/** Null unless the events are exactly one move. */
export function changeBy(before: Game, events: readonly GameEvent[], after: Game): Change | null {
  const [event, second, third] = events;
  if (!event || third) return null;
  if (!second) return { before, event, after };
  const paired = second.type === 'correct' && second.paired;
  return paired ? { before, event, movedTo: second.seat, after } : null;
}

/** The upper bonus that a score has just won, or 0. */
export function bonusWon({ before, event, after }: Change): number {
  if (event.type !== 'score') return 0;
  const bonus = (game: Game): number =>
    columnTotals(seatAt(game, event.seat).card, event.column).bonus;
  return bonus(after) - bonus(before);
}

export const isByComputer = ({ event, after }: Change): boolean =>
  'seat' in event && !!after.seats[event.seat]?.level;
