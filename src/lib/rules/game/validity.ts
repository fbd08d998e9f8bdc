import { entryAt, filledCount, hasHousePoints, isOpen } from '../card/card';
import { ALL_HELD, isHeld, ROLLS_PER_TURN } from '../dice/dice';
import type { Edit, GameEvent, Roll, ScoreEvent } from './events';
import {
  currentSeat,
  isOver,
  MAX_PLAYERS,
  seatAt,
  seatsAfterUndo,
  type Game,
  type Seat,
} from './game';
import { identicalNameRefusal } from '../players/names';
import { whyNotOnCard, whyNotOpen } from '../card/offers';
import type { Refusal } from '../refusals';
import { fullRounds } from '../rulesets';

const playing = (game: Game): Seat[] => game.seats.filter((seat) => !seat.left);

function turnRefusal(game: Game, seat: number): Refusal | undefined {
  const current = currentSeat(game);
  if (current === null) return { code: 'gameOver' };
  return current === seat
    ? undefined
    : { code: 'anotherPlayersTurn', name: seatAt(game, current).name };
}

function rollRefusal({ rolls }: Seat, { dice, kept }: Roll): Refusal | undefined {
  const before = rolls.at(-1)?.dice;
  if (rolls.length >= ROLLS_PER_TURN) return { code: 'noRollsLeft' };
  if (kept === ALL_HELD) return { code: 'allHeld' };
  const moved = dice.some((face, index) => isHeld(kept, index) && face !== before?.[index]);
  return moved || kept !== (kept & ALL_HELD) ? { code: 'heldDieChanged' } : undefined;
}

function scoreRefusal(game: Game, seat: Seat, event: ScoreEvent): Refusal | undefined {
  if (game.setup.dice === 'app') {
    const rolled = seat.rolls.at(-1)?.dice;
    if (!rolled) return { code: 'rollFirst' };
    if (String(rolled) !== String(event.dice)) return { code: 'diceNotRolled' };
  } else if (filledCount(seat.card) >= game.lastRound && isOpen(seat.card, event)) {
    return { code: 'playedLastRound', name: seat.name };
  }
  return whyNotOpen(seat.card, event);
}

function editRefusal({ card }: Seat, edit: Edit): Refusal | undefined {
  if (edit.entry) return whyNotOnCard(card, edit);
  return entryAt(card, edit) ? undefined : { code: 'nothingToClear' };
}

const namesAt = (game: Game, except?: Seat): string[] =>
  game.seats.filter((seat) => seat !== except).map(({ name }) => name);

const roomRefusal = (game: Game): Refusal | undefined =>
  playing(game).length < MAX_PLAYERS ? undefined : { code: 'tooManyPlayers', limit: MAX_PLAYERS };

function undoRefusal(game: Game): Refusal | undefined {
  const { undo } = game;
  if (!undo) return { code: 'nothingToUndo' };
  if (undo.event.type === 'remove') {
    const { name } = seatAt(undo, undo.event.seat);
    return roomRefusal(game) ?? identicalNameRefusal(name, namesAt(game));
  }
  const allLeft = seatsAfterUndo(game, undo).every(({ left }) => left);
  return allLeft ? { code: 'lastPlayerCannotLeave' } : undefined;
}

/** Whether the seat is that of somebody who joined late, and has nothing on their card. */
export function canBeRemoved(game: Game, seat: number): boolean {
  const { card } = seatAt(game, seat);
  return seat >= game.setup.players.length && filledCount(card) === 0 && !hasHousePoints(card);
}

function seatEventRefusal(
  game: Game,
  event: Extract<GameEvent, { seat: number }>,
): Refusal | undefined {
  const seat = game.seats[event.seat];
  if (!seat) return { code: 'noSuchPlayer' };
  const appDice = game.setup.dice === 'app';
  switch (event.type) {
    case 'roll':
      if (!appDice) return { code: 'realDiceGame' };
      return turnRefusal(game, event.seat) ?? rollRefusal(seat, event);
    case 'score':
      return (
        (appDice ? turnRefusal(game, event.seat) : undefined) ?? scoreRefusal(game, seat, event)
      );
    case 'correct':
      if (appDice) return { code: 'correctionNeedsRealDice' };
      return event.edits.map((edit) => editRefusal(seat, edit)).find(Boolean);
    case 'house':
      if (appDice) return { code: 'housePointsNeedRealDice' };
      return event.index in seat.card.house ||
        (event.entry && event.index === seat.card.house.length)
        ? undefined
        : { code: 'noSuchHouseEntry' };
    case 'swap-names':
      return game.seats[event.other] && event.other !== event.seat
        ? undefined
        : { code: 'noSuchPlayer' };
    case 'hint':
      return game.setup.hints ? undefined : { code: 'hintsOff' };
    case 'rename':
      return identicalNameRefusal(event.name, namesAt(game, seat));
    case 'leave':
      if (seat.left) return { code: 'alreadyLeft', name: seat.name };
      if (isOver(game)) return { code: 'gameOver' };
      return playing(game).length > 1 ? undefined : { code: 'lastPlayerCannotLeave' };
    case 'return':
      if (seat.standIn) return undefined;
      return seat.left ? roomRefusal(game) : { code: 'alreadyPlaying', name: seat.name };
    case 'stand-in':
      if (!appDice) return { code: 'realDiceGame' };
      if (seat.level) return { code: 'noSuchPlayer' };
      return seat.left ? undefined : { code: 'alreadyPlaying', name: seat.name };
    case 'remove':
      if (!canBeRemoved(game, event.seat)) return { code: 'cannotBeRemoved' };
      return playing(game).some((other) => other !== seat)
        ? undefined
        : { code: 'lastPlayerCannotLeave' };
  }
}

/**
 * Why an event cannot follow this state under any ruling. It leaves out the generator and how
 * dice score, so that a change to either cannot break a saved game.
 */
export function eventRefusal(game: Game, event: GameEvent): Refusal | undefined {
  switch (event.type) {
    case 'undo':
      return undoRefusal(game);
    case 'review':
      if (game.setup.dice === 'real') return { code: 'realDiceGame' };
      return isOver(game) ? undefined : { code: 'gameNotOver' };
    case 'join':
      if (game.setup.dice === 'app') return { code: 'joinNeedsRealDice' };
      if (isOver(game)) return { code: 'gameOver' };
      return roomRefusal(game) ?? identicalNameRefusal(event.name, namesAt(game));
    case 'finish': {
      const played = Math.max(1, ...playing(game).map(({ card }) => filledCount(card)));
      const fits = event.round >= played && event.round <= fullRounds(game.rules);
      return fits ? undefined : { code: 'cannotEndAfter', round: event.round };
    }
    default:
      return seatEventRefusal(game, event);
  }
}
