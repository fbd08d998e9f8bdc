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

/** A game as all at the table see it. It holds no seed, so no chance can know the dice to come. */
export interface Race {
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

const betweenTurns = (game: Game): Race => ({
  cards: game.seats.map(({ card }) => card),
  playing: playingIn(game),
  lastRound: game.lastRound,
  toPlay: currentSeat(game),
});

export function raceOf(game: Game): Race {
  const race = betweenTurns(game);
  const rolls = race.toPlay === null ? [] : seatAt(game, race.toPlay).rolls;
  const dice = rolls.at(-1)?.dice;
  return dice ? { ...race, lying: { dice, rollsLeft: ROLLS_PER_TURN - rolls.length } } : race;
}

export const rivalsOf = ({ cards, playing }: Race, seat: number): Card[] =>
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

export interface RaceTurn {
  readonly seat: number;
  readonly turn: Turn;
  /** The race in which it was played. */
  readonly before: Race;
}

export interface RaceHistory {
  /** In the order of play, without those that were undone. */
  readonly turns: readonly RaceTurn[];
  readonly end: Race;
}

/** Only the log says who was still playing at each turn, and when the game was set to end early. */
export function historyOf(setup: Setup, log: readonly GameEvent[]): RaceHistory {
  const turns: RaceTurn[] = [];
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
