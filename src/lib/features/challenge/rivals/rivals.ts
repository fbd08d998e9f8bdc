import { cardTotal, emptyCard, withEntry } from '$lib/rules/card/card';
import type { Seat } from '$lib/rules/game/game';
import { entryOf } from '$lib/rules/card/offers';
import type { SharedCard } from '$lib/rules/challenge/shared-card';

/** Whom a game for one is up against. */
export interface Rivals {
  /** The friends' cards in full, and then the Expert's. Show them only through `inStep`. */
  readonly seats: readonly (Seat & { readonly competes: boolean })[];
  /** The best of the friends' finished cards. */
  readonly toBeat: SharedCard | undefined;
}

export const NO_RIVALS: Rivals = { seats: [], toBeat: undefined };

/** A rival's seat as it stood after the `rounds` that the player has finished. */
export interface RacedSeat extends Seat {
  readonly total: number;
  /** False for practice, hints or a conflict, and for a card that was sent before it got that far. */
  readonly comparable: boolean;
}

/** The dice are the same, so a later round of a rival's would give them away. */
export function inStep({ seats }: Rivals, rounds: number): RacedSeat[] {
  return seats.map((seat) => {
    const turns = seat.turns.slice(0, rounds);
    const card = turns.reduce(
      (filled, turn) => withEntry(filled, turn, entryOf(turn)),
      emptyCard(seat.card.rules),
    );
    return {
      ...seat,
      card,
      turns,
      rolls: [],
      total: cardTotal(card),
      comparable: seat.competes && turns.length === rounds,
    };
  });
}
