import {
  emptyCard,
  filledCount,
  isFull,
  withEntry,
  type Card,
  type Cell,
  type Entry,
} from '../card/card';
import { withEdits, type GameEvent, type Roll, type ScoreEvent } from './events';
import { LEVELS, type Level } from './levels';
import type { Seed } from '../dice/generator';
import { withHouseEdit } from '../card/house-points';
import { entryOf } from '../card/offers';
import { rulesFor, type RulesChoice } from '../house';
import { fullRounds, type Rules } from '../rulesets';

export const MAX_PLAYERS = 8;

export const HEAD_START_LIMIT = 999;

export { LEVELS, type Level };

export const DICE_KINDS = ['app', 'real'] as const;
export type DiceKind = (typeof DICE_KINDS)[number];

export interface Player {
  readonly name: string;
  /** Null for a person. */
  readonly level: Level | null;
  /** Points that count towards winning, but towards no high score or average. */
  readonly headStart?: number;
  /** The colour brought from the game before, from 0. Without it, the seat decides. */
  readonly colour?: number;
  /** In a rematch, the games of the series that this player has won. */
  readonly wins?: number;
}

/** Where a game's seed came from, when it was not drawn for this game. */
export interface Challenge {
  /** The calendar date, as YYYY-MM-DD, when these are the dice of a daily challenge. */
  readonly date: string | null;
  /** These dice may have been seen here before, so the total cannot enter the high scores. */
  readonly practice: boolean;
}

export interface Setup extends RulesChoice {
  readonly dice: DiceKind;
  readonly seed: Seed;
  readonly players: readonly Player[];
  readonly hints: boolean;
  readonly challenge: Challenge | null;
}

/** A finished turn. `rolls` is empty with real dice. */
export interface Turn extends Cell, Entry {
  readonly rolls: readonly Roll[];
}

/** The part of a seat that Undo takes back. */
interface Progress {
  readonly card: Card;
  /** The rolls of the turn under way. */
  readonly rolls: readonly Roll[];
  readonly turns: readonly Turn[];
}

/** The head start is on the card. */
export interface Seat extends Omit<Player, 'headStart'>, Progress {
  readonly left: boolean;
  readonly hinted: boolean;
  /** The seat is a person's, and `level` is that of the computer that plays while they are away. */
  readonly standIn: boolean;
  /** A stand-in has played on this card, so it enters nobody's records. */
  readonly takenOver: boolean;
}

type UndoableEvent = Extract<
  GameEvent,
  { type: 'score' | 'correct' | 'house' | 'join' | 'remove' | 'swap-names' | 'finish' }
>;

/** The cards as they stood before something that a person can take back. */
export interface UndoPoint {
  readonly event: UndoableEvent;
  readonly seats: readonly Seat[];
  readonly lastRound: number;
  readonly lastScore: ScoreEvent | null;
  readonly earlier: UndoPoint | null;
}

export interface Game {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  readonly lastRound: number;
  readonly lastScore: ScoreEvent | null;
  readonly undo: UndoPoint | null;
  /** Its review has been opened, so whatever a person plays from then on counts as hinted. */
  readonly reviewed: boolean;
}

const newSeat = (rules: Rules, { name, level, headStart, colour, wins }: Player): Seat => ({
  name,
  level,
  colour,
  wins,
  card: emptyCard(rules, headStart),
  rolls: [],
  turns: [],
  left: false,
  hinted: false,
  standIn: false,
  takenOver: false,
});

/** Whether the seat is a person's own, even while a computer stands in. */
export const isPerson = ({ level, standIn }: Player & Partial<Seat>): boolean =>
  !level || !!standIn;

export function startGame(setup: Setup): Game {
  const rules = rulesFor(setup);
  return {
    setup,
    rules,
    seats: setup.players.map((player) => newSeat(rules, player)),
    lastRound: fullRounds(rules),
    lastScore: null,
    undo: null,
    reviewed: false,
  };
}

export function seatAt(game: Pick<Game, 'seats'>, seat: number): Seat {
  const found = game.seats[seat];
  if (!found) throw new RangeError(`no seat ${seat}`);
  return found;
}

const withSeat = (game: Game, seat: number, change: Partial<Seat>): Game => ({
  ...game,
  seats: game.seats.map((old, at) => (at === seat ? { ...old, ...change } : old)),
});

const undoPoint = (
  { seats, lastRound, lastScore, undo }: Game,
  event: UndoableEvent,
): UndoPoint => ({
  event,
  seats,
  lastRound,
  lastScore,
  earlier: undo,
});

/** A head start, and the colour and wins of a series, are the person's, so they go with the name. */
function withNamesSwapped(game: Game, { seat, other }: { seat: number; other: number }): Game {
  const brought = (to: number, from: number): Partial<Seat> => {
    const { name, colour, wins, card } = seatAt(game, from);
    return { name, colour, wins, card: { ...seatAt(game, to).card, headStart: card.headStart } };
  };
  return withSeat(withSeat(game, seat, brought(seat, other)), other, brought(other, seat));
}

/** The seats once the last thing done is taken back. */
export function seatsAfterUndo(game: Game, point: UndoPoint): readonly Seat[] {
  const { seats } = game;
  const { event } = point;
  switch (event.type) {
    case 'swap-names':
      return withNamesSwapped(game, event).seats;
    case 'join':
      return seats.slice(0, point.seats.length);
    case 'remove':
      return [...seats.slice(0, event.seat), seatAt(point, event.seat), ...seats.slice(event.seat)];
    default:
      return seats.map((seat, at) => {
        const { card, rolls, turns }: Progress = point.seats[at] ?? seat;
        return { ...seat, card, rolls, turns };
      });
  }
}

function takeBack(game: Game): Game {
  const point = game.undo;
  if (!point) return game;
  const { type } = point.event;
  return {
    ...game,
    seats: seatsAfterUndo(game, point),
    lastRound: type === 'finish' ? point.lastRound : game.lastRound,
    lastScore: type === 'swap-names' || type === 'join' ? game.lastScore : point.lastScore,
    undo: point.earlier,
  };
}

/**
 * Once a challenge is over, it can be reviewed and its dice practised. So reopening it makes it
 * practice, unless it is only to choose the last box again, with the review unseen.
 */
function reopen(game: Game): Game {
  const { setup } = game;
  if (setup.dice === 'real' || !isOver(game)) return game;
  const { level, card } = seatAt(game, 0);
  const challenge =
    setup.challenge && (game.reviewed || (!level && !isFull(card)))
      ? { ...setup.challenge, practice: true }
      : setup.challenge;
  return { ...game, setup: { ...setup, challenge } };
}

/** The marks that a move leaves on its seat. Undo takes neither back. */
const marksOfMove = (game: Game, seat: Seat): Partial<Seat> => ({
  hinted: seat.hinted || (game.reviewed && !seat.level),
  takenOver: seat.takenOver || seat.standIn,
});

/** A stand-in stops when its person returns, or when the card leaves again. */
function withPresence(game: Game, seat: number, left: boolean): Game {
  const { level, standIn } = seatAt(game, seat);
  return withSeat(game, seat, { left, level: standIn ? null : level, standIn: false });
}

/** Records an event. It never judges: that is `decide`'s job. */
export function apply(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'roll': {
      const seat = seatAt(game, event.seat);
      const roll = { dice: event.dice, kept: event.kept };
      const next = withSeat(game, event.seat, {
        rolls: [...seat.rolls, roll],
        ...marksOfMove(game, seat),
      });
      return { ...next, undo: seat.level ? game.undo : null };
    }
    case 'score': {
      const seat = seatAt(game, event.seat);
      const { level, card, rolls, turns } = seat;
      const entry = entryOf(event);
      const next = withSeat(game, event.seat, {
        card: withEntry(card, event, entry),
        rolls: [],
        turns: [...turns, { box: event.box, column: event.column, ...entry, rolls }],
        ...marksOfMove(game, seat),
      });
      return { ...next, lastScore: event, undo: level ? game.undo : undoPoint(game, event) };
    }
    case 'correct': {
      const card = withEdits(seatAt(game, event.seat).card, event.edits);
      const next = withSeat(game, event.seat, { card });
      return { ...next, lastScore: null, undo: event.paired ? game.undo : undoPoint(game, event) };
    }
    case 'house': {
      const card = withHouseEdit(seatAt(game, event.seat).card, event);
      return { ...withSeat(game, event.seat, { card }), undo: undoPoint(game, event) };
    }
    case 'undo':
      return takeBack(reopen(game));
    case 'review':
      return { ...game, reviewed: true };
    case 'hint':
      return withSeat(game, event.seat, { hinted: true });
    case 'leave':
      return withPresence(game, event.seat, true);
    case 'return':
      return withPresence(reopen(game), event.seat, false);
    case 'stand-in':
      return withSeat(game, event.seat, { left: false, level: event.level, standIn: true });
    case 'swap-names':
      return { ...withNamesSwapped(game, event), undo: undoPoint(game, event) };
    case 'rename':
      return withSeat(game, event.seat, { name: event.name });
    case 'join': {
      const joiner = newSeat(game.rules, { name: event.name, level: null });
      const undo = event.passedOverByUndo ? game.undo : undoPoint(game, event);
      return { ...game, seats: [...game.seats, joiner], undo };
    }
    case 'remove': {
      const seats = game.seats.filter((_, seat) => seat !== event.seat);
      const lastScore = (game.lastScore?.seat ?? 0) < event.seat ? game.lastScore : null;
      return { ...game, seats, lastScore, undo: undoPoint(game, event) };
    }
    case 'finish': {
      const undo = event.passedOverByUndo ? game.undo : undoPoint(game, event);
      return { ...reopen(game), lastRound: event.round, undo };
    }
  }
}

/** The seat to play: whoever is furthest behind, the earliest of equals. Null once it is over. */
export function currentSeat(game: Game): number | null {
  let current: number | null = null;
  let fewest = game.lastRound;
  game.seats.forEach(({ card, left }, seat) => {
    const filled = filledCount(card);
    if (!left && filled < fewest) [current, fewest] = [seat, filled];
  });
  return current;
}

export const isOver = (game: Game): boolean => currentSeat(game) === null;

export const endsEarly = (game: Game): boolean => game.lastRound < fullRounds(game.rules);

/** The round being played, from 1. */
export function currentRound(game: Game): number {
  const seat = currentSeat(game);
  return seat === null ? game.lastRound : filledCount(seatAt(game, seat).card) + 1;
}
