import { isFull } from '../../rules/card/card';
import type { GameEvent } from '../../rules/game/events';
import { apply, isOver, type Game } from '../../rules/game/game';
import type { StoredEvent } from './log-text';

// A log keeps its text for ever, because merging compares it. So a record of any format may hold
// events that format 1 wrote, and its reopenings mean more than today's rules make of them.

/** A game part of the way through its log. */
export interface Replay {
  readonly game: Game;
  /** The seats whose rolls count as hinted, since format 1 reopened the game. */
  readonly reviewAssumed?: readonly number[];
}

const reopens = (game: Game, { type }: GameEvent): boolean =>
  (type === 'undo' || type === 'return' || type === 'finish') &&
  game.setup.dice === 'app' &&
  isOver(game);

/** A new event as it is stored: a reopening is marked, to tell it from one of format 1. */
const storedEvent = (game: Game, event: GameEvent): StoredEvent =>
  reopens(game, event) ? { ...event, afterEnd: true } : event;

export function replayEvent({ game, reviewAssumed }: Replay, event: StoredEvent): Replay {
  const next = apply(game, event);
  // Format 1 recorded no reviews, so it assumed one for each person with boxes left to fill.
  if (reopens(game, event) && !event.afterEnd) {
    const people = game.seats.flatMap(({ level, card }, at) => (level || isFull(card) ? [] : at));
    return { game: next, reviewAssumed: [...(reviewAssumed ?? []), ...people] };
  }
  const hinted = event.type === 'roll' && reviewAssumed?.includes(event.seat);
  return { game: hinted ? apply(next, { type: 'hint', seat: event.seat }) : next, reviewAssumed };
}

/** Plays new events, and gives them as they are to be stored. */
export function playEvents(
  before: Replay,
  events: readonly GameEvent[],
): Replay & { readonly stored: readonly StoredEvent[] } {
  let replay: Replay = { game: before.game, reviewAssumed: before.reviewAssumed };
  const stored = events.map((event) => {
    const marked = storedEvent(replay.game, event);
    replay = replayEvent(replay, marked);
    return marked;
  });
  return { ...replay, stored };
}
