import type { Card } from '../../rules/card/card';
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
import type { Question } from '../advice';
import type { Lying } from './entry-chances';

/** What every player can see of a game. The seed is left out, so a forecast cannot cheat. */
export interface Situation {
  /** By seat. */
  readonly cards: readonly Card[];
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

const betweenTurns = (game: Game): Situation => ({
  cards: game.seats.map(({ card }) => card),
  playing: playingIn(game),
  lastRound: game.lastRound,
  toPlay: currentSeat(game),
});

export function situationOf(game: Game): Situation {
  const situation = betweenTurns(game);
  const rolls = situation.toPlay === null ? [] : seatAt(game, situation.toPlay).rolls;
  const dice = rolls.at(-1)?.dice;
  return dice
    ? { ...situation, lying: { dice, rollsLeft: ROLLS_PER_TURN - rolls.length } }
    : situation;
}

export const rivalsOf = ({ cards, playing }: Situation, seat: number): Card[] =>
  playing.filter((other) => other !== seat).map((other) => cards[other] as Card);

/** A seat's question, with its rivals if it has any, and the last round if the game ends early. */
export function questionIn(game: Game, seat: number, { dice, rollsLeft }: Lying): Question {
  const rivals = rivalsOf(betweenTurns(game), seat);
  return {
    card: seatAt(game, seat).card,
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
}

export interface GameHistory {
  /** In the order of play, without those that were undone. */
  readonly turns: readonly RecordedTurn[];
  readonly end: Situation;
}

/** Only the log says who was still playing at each turn, and when the game was set to end early. */
export function historyOf(setup: Setup, log: readonly GameEvent[]): GameHistory {
  const turns: RecordedTurn[] = [];
  let game = startGame(setup);
  for (const event of log) {
    const before = game;
    game = apply(game, event);
    if (event.type !== 'score') continue;
    const { seat } = event;
    turns.push({
      seat,
      turn: seatAt(game, seat).turns.at(-1) as Turn,
      before: betweenTurns(before),
    });
  }
  const kept = new Set(game.seats.flatMap((seat) => seat.turns));
  return { turns: turns.filter(({ turn }) => kept.has(turn)), end: betweenTurns(game) };
}
