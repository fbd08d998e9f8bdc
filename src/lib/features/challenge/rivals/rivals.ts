import { cardTotal } from '$lib/rules/card/card';
import { isOver, seatAt, type Game, type Seat } from '$lib/rules/game/game';
import { seatAfter } from '$lib/rules/standings/so-far';
import type { SharedCard } from '$lib/rules/challenge/shared-card';
import { medalStanding, type MedalStanding } from '../daily/medals';
import type { Friend } from '../match/friends';

interface RivalSeat extends Seat {
  readonly competes: boolean;
  /** If it does not, why not, in words. */
  readonly mark?: string;
}

/** Whom a game for one is up against. */
export interface Rivals {
  /** The friends' cards in full, and then a day's computers'. Show them only through `racedSeats`. */
  readonly seats: readonly RivalSeat[];
  /** Everybody on another phone, even if no move of theirs has arrived. */
  readonly friends: readonly Friend[];
  /** The best of the friends' finished cards. */
  readonly toBeat: SharedCard | undefined;
}

export const NO_RIVALS: Rivals = { seats: [], friends: [], toBeat: undefined };

/** A rival's seat as it stood after the `rounds` that the player has finished. */
export interface RacedSeat extends RivalSeat {
  readonly total: number;
  /** False for practice, hints or a conflict, and for a card that was sent before it got that far. */
  readonly comparable: boolean;
}

/** The rounds of a game for one that Undo can no longer reach: a score is settled by the next roll. */
export function settledRounds(game: Game): number {
  const { turns, rolls } = seatAt(game, 0);
  return rolls.length > 0 || isOver(game) ? turns.length : Math.max(0, turns.length - 1);
}

/** The dice are the same, so a later round of a rival's would give them away. */
export function inStep({ seats }: Rivals, rounds: number): RacedSeat[] {
  return seats.map((seat) => {
    const then = seatAfter(seat, rounds);
    const comparable = seat.competes && then.turns.length === rounds;
    return { ...then, total: cardTotal(then.card), comparable };
  });
}

/** How the settled rounds compare with the computers'. Undefined unless they have played them. */
export function medalRace(game: Game, rivals: Rivals): MedalStanding | undefined {
  const rounds = settledRounds(game);
  const computers = inStep(rivals, rounds).filter(({ level, comparable }) => level && comparable);
  if (computers.length === 0) return undefined;
  return medalStanding(
    cardTotal(seatAfter(seatAt(game, 0), rounds).card),
    (level) => computers.find((seat) => seat.level === level)?.total ?? 0,
  );
}

/** The rivals on show. Until the end, the only computer is the one with the next medal. */
export function racedSeats(game: Game, rivals: Rivals): RacedSeat[] {
  const next = medalRace(game, rivals)?.rival ?? 'easy';
  return inStep(rivals, settledRounds(game)).filter(
    ({ level }) => !level || level === next || isOver(game),
  );
}
