import { entryAt, filledCount, withEntry } from '../card/card';
import { worthOf } from '../card/offers';
import { currentRound, currentSeat, type Game, type Seat, type Turn } from '../game/game';

/** A seat without the turns that came after so many rounds. Corrections stay. */
export const seatAfter = <Kind extends Seat>(seat: Kind, rounds: number): Kind => ({
  ...seat,
  card: seat.turns.slice(rounds).reduce((card, turn) => withEntry(card, turn, null), seat.card),
  turns: seat.turns.slice(0, rounds),
  rolls: [],
});

/** A seat's turns as its card has them now: corrected, and less any that were rubbed out. */
const turnsOnCard = ({ card, turns }: Seat): Turn[] =>
  turns.flatMap((turn) => {
    const entry = entryAt(card, turn);
    return entry ? [{ ...turn, ...entry }] : [];
  });

export const latestTurn = (seat: Seat): Turn | undefined => turnsOnCard(seat).at(-1);

/** The turn that was worth most, if any scored. Of equal ones, the first to be played. */
export function bestTurn(seats: readonly Seat[]): (Turn & { readonly seat: number }) | undefined {
  return seats
    .flatMap((one, seat) => turnsOnCard(one).map((turn, round) => ({ ...turn, seat, round })))
    .filter((turn) => worthOf(turn) > 0)
    .sort((a, b) => worthOf(b) - worthOf(a) || a.round - b.round)[0];
}

/**
 * The round that has just ended a third of a three-column game, until the first person rolls again;
 * else null. Computers do not wait, so any that sit first have had their next turn.
 */
export function breathAfter(game: Game): number | null {
  const played = currentRound(game) - 1;
  const seat = game.seats[currentSeat(game) ?? -1];
  if (!seat || seat.level || seat.rolls.length > 0) return null;
  if (played === 0 || played % game.rules.boxes.length !== 0) return null;
  const goneOn = game.seats.some(({ level, card }) => !level && filledCount(card) > played);
  return goneOn ? null : played;
}
