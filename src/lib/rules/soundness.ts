import { entryAt, filledCount, isOpen } from './card';
import { ALL_HELD, isHeld, ROLLS_PER_TURN } from './dice';
import { boundsFault } from './entries';
import type { Edit, GameEvent, Roll, ScoreEvent } from './events';
import { currentSeat, fullRounds, isOver, MAX_PLAYERS, type Game, type Seat } from './game';
import { clashFault } from './names';
import { columnFault, whyNotOpen } from './offers';

const playing = (game: Game): Seat[] => game.seats.filter((seat) => !seat.left);

function turnFault(game: Game, seat: number): string | undefined {
  const current = currentSeat(game);
  if (current === null) return 'The game is over.';
  return current === seat ? undefined : `It is ${game.seats[current]?.name}’s turn.`;
}

function rollFault({ rolls }: Seat, { dice, kept }: Roll): string | undefined {
  const before = rolls.at(-1)?.dice;
  if (rolls.length >= ROLLS_PER_TURN) return 'No rolls are left. Pick a box.';
  if (kept === ALL_HELD) return 'All five dice are held. Release one, or pick a box.';
  const moved = dice.some((face, place) => isHeld(kept, place) && face !== before?.[place]);
  return moved || kept !== (kept & ALL_HELD) ? 'Only dice on the table can be held.' : undefined;
}

function scoreFault(game: Game, seat: Seat, event: ScoreEvent): string | undefined {
  if (game.setup.dice === 'app') {
    const rolled = seat.rolls.at(-1)?.dice;
    if (!rolled) return 'Roll first.';
    if (String(rolled) !== String(event.dice)) return 'Those dice were not rolled.';
  } else if (filledCount(seat.card) >= game.lastRound && isOpen(seat.card, event)) {
    return `${seat.name} has played the last round.`;
  }
  return whyNotOpen(seat.card, event) ?? boundsFault(event.box, event);
}

function editFault({ card }: Seat, edit: Edit): string | undefined {
  if (edit.entry) return columnFault(card, edit) ?? boundsFault(edit.box, edit.entry);
  return entryAt(card, edit) ? undefined : 'That box holds nothing to clear.';
}

const namesAt = (game: Game, except?: Seat): string[] =>
  game.seats.filter((seat) => seat !== except).map(({ name }) => name);

const roomFault = (game: Game): string | undefined =>
  playing(game).length < MAX_PLAYERS ? undefined : `A table seats ${MAX_PLAYERS} players.`;

function seatEventFault(
  game: Game,
  event: Extract<GameEvent, { seat: number }>,
): string | undefined {
  const seat = game.seats[event.seat];
  if (!seat) return 'There is no such player.';
  const appDice = game.setup.dice === 'app';
  switch (event.type) {
    case 'roll':
      if (!appDice) return 'This game is played with real dice.';
      return turnFault(game, event.seat) ?? rollFault(seat, event);
    case 'score':
      return (appDice ? turnFault(game, event.seat) : undefined) ?? scoreFault(game, seat, event);
    case 'correct':
      if (appDice) return 'Only a game with real dice can be corrected.';
      return event.edits.map((edit) => editFault(seat, edit)).find(Boolean);
    case 'hint':
      return game.setup.hints ? undefined : 'Hints are off in this game.';
    case 'rename':
      return clashFault(event.name, namesAt(game, seat));
    case 'leave':
      if (seat.left) return `${seat.name} has already left.`;
      if (isOver(game)) return 'The game is over.';
      return playing(game).length > 1 ? undefined : 'The last player cannot leave.';
    case 'return':
      return seat.left ? roomFault(game) : `${seat.name} is already playing.`;
  }
}

/**
 * Why an event cannot follow this state under any ruling. It leaves out the generator and the
 * rulesets, so that a change to either cannot break a saved game.
 */
export function eventFault(game: Game, event: GameEvent): string | undefined {
  switch (event.type) {
    case 'undo':
      return game.undo ? undefined : 'There is nothing to undo.';
    case 'join':
      if (game.setup.dice === 'app') return 'Players can join only a game with real dice.';
      if (isOver(game)) return 'The game is over.';
      return roomFault(game) ?? clashFault(event.name, namesAt(game));
    case 'finish': {
      const played = Math.max(1, ...playing(game).map(({ card }) => filledCount(card)));
      const fits = event.round >= played && event.round <= fullRounds(game.setup.rules);
      return fits ? undefined : `The game cannot end after round ${event.round}.`;
    }
    default:
      return seatEventFault(game, event);
  }
}
