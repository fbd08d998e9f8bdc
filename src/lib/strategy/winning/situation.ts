import { ROLLS_PER_TURN } from '../../rules/dice/dice';
import type { GameEvent } from '../../rules/game/events';
import {
  apply,
  currentSeat,
  endsEarly,
  seatAt,
  startGame,
  type Game,
  type Setup,
  type Turn,
} from '../../rules/game/game';
import { NEWCOMER, type Form } from '../../rules/players/form';
import type { Contender, Question } from '../advice';
import type { Lying } from './entry-chances';

/** What every player can see of a game. The seed is left out, so a forecast cannot cheat. */
export interface Situation {
  /** By seat. */
  readonly cards: readonly Contender[];
  /** The seats of those who have not left. */
  readonly playing: readonly number[];
  readonly lastRound: number;
  /** Null once it is over. */
  readonly toPlay: number | null;
  /** Only with app dice, after a turn's first roll. */
  readonly lying?: Lying;
}

const playingIn = ({ seats }: Game): number[] =>
  seats.flatMap(({ left }, seat) => (left ? [] : [seat]));

/** By seat. A person who has none is a newcomer. */
export type Forms = readonly Form[];

const betweenTurns = (game: Game, forms: Forms): Situation => ({
  cards: game.seats.map(({ card, level }, seat) => ({
    ...card,
    strength: level ?? forms[seat] ?? NEWCOMER,
  })),
  playing: playingIn(game),
  lastRound: game.lastRound,
  toPlay: currentSeat(game),
});

export function situationOf(game: Game, forms: Forms = []): Situation {
  const situation = betweenTurns(game, forms);
  const rolls = situation.toPlay === null ? [] : seatAt(game, situation.toPlay).rolls;
  const dice = rolls.at(-1)?.dice;
  return dice
    ? { ...situation, lying: { dice, rollsLeft: ROLLS_PER_TURN - rolls.length } }
    : situation;
}

export const contenderAt = ({ cards }: Situation, seat: number): Contender =>
  cards[seat] as Contender;

export const rivalsOf = (situation: Situation, seat: number): Contender[] =>
  situation.playing.filter((other) => other !== seat).map((other) => contenderAt(situation, other));

/** A seat's question, with its rivals if it has any, and the last round if the game ends early. */
export function questionIn(
  game: Game,
  seat: number,
  { dice, rollsLeft }: Lying,
  forms: Forms = [],
): Question {
  const situation = betweenTurns(game, forms);
  const rivals = rivalsOf(situation, seat);
  return {
    card: contenderAt(situation, seat),
    dice,
    rollsLeft,
    ...(rivals.length > 0 && { rivals }),
    ...(endsEarly(game) && { lastRound: game.lastRound }),
  };
}

export interface RecordedTurn {
  readonly seat: number;
  readonly turn: Turn;
  /** The situation in which it was played. */
  readonly before: Situation;
  /** What it left, before anybody stopped, left or corrected a card. */
  readonly after: Situation;
}

export interface GameHistory {
  /** In the order of play, without those that were undone. */
  readonly turns: readonly RecordedTurn[];
  readonly end: Situation;
}

interface Scoring {
  readonly turn: Turn;
  readonly before: Game;
  readonly after: Game;
}

/** Every score of a log, as if a joiner who has been removed had never been there. */
function scoringsIn(setup: Setup, log: readonly GameEvent[]): { scorings: Scoring[]; end: Game } {
  let scorings: Scoring[] = [];
  const beforeRemovals: Scoring[][] = [];
  let game = startGame(setup);
  for (const event of log) {
    const before = game;
    game = apply(game, event);
    if (event.type === 'score') {
      scorings.push({ turn: seatAt(game, event.seat).turns.at(-1) as Turn, before, after: game });
    } else if (event.type === 'remove') {
      beforeRemovals.push(scorings);
      scorings = scorings.map((one) => ({
        turn: one.turn,
        before: apply(one.before, event),
        after: apply(one.after, event),
      }));
    } else if (event.type === 'undo' && before.undo?.event.type === 'remove') {
      scorings = beforeRemovals.pop() ?? scorings;
    }
  }
  return { scorings, end: game };
}

/** Only the log says who was still playing at each turn, and when the game was set to end early. */
export function historyOf(setup: Setup, log: readonly GameEvent[], forms: Forms = []): GameHistory {
  const { scorings, end } = scoringsIn(setup, log);
  const seatOf = new Map(end.seats.flatMap(({ turns }, seat) => turns.map((turn) => [turn, seat])));
  const turns = scorings.flatMap(({ turn, before, after }) => {
    const seat = seatOf.get(turn);
    if (seat === undefined) return [];
    return { seat, turn, before: betweenTurns(before, forms), after: betweenTurns(after, forms) };
  });
  return { turns, end: betweenTurns(end, forms) };
}
