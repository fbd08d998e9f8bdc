import * as v from 'valibot';
import { ALL_HELD, DICE_COUNT, FACES } from '../../rules/dice/dice';
import type { GameEvent } from '../../rules/game/events';
import { apply, currentSeat, type Game } from '../../rules/game/game';
import { CountSchema, listOf, upTo } from './values';

const DiceSchema = v.object({
  held: upTo(ALL_HELD),
  /** Real dice that have been tapped in but not yet written. */
  entered: v.pipe(listOf(v.picklist(FACES)), v.maxLength(DICE_COUNT)),
});

export const TraySchema = v.object({
  ...DiceSchema.entries,
  /** The dice of players from whom the turn has passed, in case it comes back to them. */
  waiting: v.optional(listOf(v.object({ seat: CountSchema, ...DiceSchema.entries }))),
});

/** What a player has done to the dice that is not yet a move. */
export type Tray = Readonly<v.InferOutput<typeof TraySchema>>;

function withoutWaiting({ waiting = [], ...tray }: Tray, seat: number | null): Tray {
  const others = waiting.filter((dice) => dice.seat !== seat);
  return others.length > 0 ? { ...tray, waiting: others } : tray;
}

/** Puts by the dice of the player whose turn it was, and brings out those of the next. */
function handOver(tray: Tray, before: Game, after: Game): Tray {
  const [from, to] = [currentSeat(before), currentSeat(after)];
  if (from === to) return tray;
  const { held, entered } = tray;
  const leaving = before.seats[from ?? -1];
  const inUse = entered.length > 0 || (!leaving?.level && leaving?.rolls.length);
  const waiting =
    from !== null && inUse && after.seats[from]
      ? [...(withoutWaiting(tray, from).waiting ?? []), { seat: from, held, entered }]
      : tray.waiting;
  const own = waiting?.find(({ seat }) => seat === to);
  return withoutWaiting({ held: own?.held ?? held, entered: own?.entered ?? [], waiting }, to);
}

function trayAfterEvent(tray: Tray, before: Game, event: GameEvent, after: Game): Tray {
  if (event.type === 'roll') {
    return before.seats[event.seat]?.level ? tray : { ...tray, held: event.kept };
  }
  if (event.type === 'remove' || (event.type === 'undo' && before.undo?.event.type === 'remove')) {
    // Seats are numbered afresh, so dice that were put by could go to the wrong player.
    const same = after.seats[currentSeat(after) ?? -1] === before.seats[currentSeat(before) ?? -1];
    return { held: tray.held, entered: same ? tray.entered : [] };
  }
  // A score leaves the holds alone, so that Undo restores them.
  const written = event.type === 'score' && { ...withoutWaiting(tray, event.seat), entered: [] };
  const next = handOver(written || tray, before, after);
  // Format 1 put nothing by, but the last roll of an interrupted turn shows what it kept.
  const seat = currentSeat(after);
  const handedBack = event.type === 'return' && event.seat === seat;
  const resumes = handedBack || (event.type !== 'undo' && seat !== currentSeat(before));
  const putBy = tray.waiting?.some((dice) => dice.seat === seat);
  const roll = resumes && !putBy && after.seats[seat ?? -1]?.rolls.at(-1);
  return roll ? { ...next, held: roll.kept } : next;
}

/** Each player's holds and tapped-in dice stay their own, however the turn passes. */
export function trayAfter(start: Tray, game: Game, events: readonly GameEvent[]): Tray {
  let [tray, before] = [start, game];
  for (const event of events) {
    const after = apply(before, event);
    [tray, before] = [trayAfterEvent(tray, before, event, after), after];
  }
  return tray;
}
