import { filledCount, type Card } from '../../rules/card/card';
import { ROLLS_PER_TURN } from '../../rules/dice/dice';
import { isMistake, type Move, type Question } from '../advice';
import { moveAfter } from '../review';
import { gainOfHardChoice, type Gain } from '../teaching/hard-choice';
import { chancesIn, type SeatChance } from './chances';
import { choiceOf, turnAsked, winningChoices } from './choices';
import type { Forecaster } from './forecaster';
import { rivalsOf, type GameHistory, type RecordedTurn } from './situation';

export interface WinningDecision {
  /** With the rivals and the last round as they stood. Ask for advice on it to judge a retry. */
  readonly question: Question;
  readonly chosen: Move;
  /** The best for winning. */
  readonly best: Move;
  /** The points that the chosen move, and the best one, give up against the highest average. */
  readonly cost: number;
  readonly bestCost: number;
  /** Of winning, after the chosen move. */
  readonly chance: number;
  /** How much more the best move had; never below 0. */
  readonly chanceCost: number;
  /** False for a right gamble, whatever points it gives up. */
  readonly mistake: boolean;
  /** Only for a hard choice made well. */
  readonly gain: Gain | null;
}

export interface ReviewedTurn {
  readonly seat: number;
  /** From 1. */
  readonly round: number;
  /** One for each roll, in order; none with real dice. */
  readonly decisions: readonly WinningDecision[];
  /** By seat, after this turn. */
  readonly chances: readonly SeatChance[];
}

export interface ChancesReview {
  /** By seat, before the first turn. */
  readonly opening: readonly SeatChance[];
  /** In the order of play. */
  readonly turns: readonly ReviewedTurn[];
}

function decisionsOf(
  forecaster: Forecaster,
  { seat, turn, before }: RecordedTurn,
): WinningDecision[] {
  const { cards, lastRound } = before;
  const [card, rivals] = [cards[seat] as Card, rivalsOf(before, seat)];
  return turn.rolls.map(({ dice }, at) => {
    const question = { card, dice, rollsLeft: ROLLS_PER_TURN - 1 - at, rivals, lastRound };
    const choices = winningChoices(turnAsked(forecaster, question), question);
    const [best] = choices;
    const chosen = choiceOf(choices, moveAfter(turn, at));
    return {
      question,
      chosen: chosen.move,
      best: best.move,
      cost: chosen.cost,
      bestCost: best.cost,
      chance: chosen.chance,
      chanceCost: Math.max(0, best.chance - chosen.chance),
      mistake: isMistake(chosen, best),
      gain: gainOfHardChoice(question, choices, chosen.move),
    };
  });
}

/** One seat's decisions alone, which is far less work than the whole game. */
export const seatDecisions = (
  forecaster: Forecaster,
  { turns }: GameHistory,
  seat: number,
): WinningDecision[] =>
  turns.filter((turn) => turn.seat === seat).flatMap((turn) => decisionsOf(forecaster, turn));

export function reviewHistory(forecaster: Forecaster, { turns, end }: GameHistory): ChancesReview {
  const chancesBefore = (at: number): SeatChance[] =>
    chancesIn(forecaster, turns[at]?.before ?? end);
  return {
    opening: chancesBefore(0),
    turns: turns.map((played, at) => ({
      seat: played.seat,
      round: filledCount(played.before.cards[played.seat] as Card) + 1,
      decisions: decisionsOf(forecaster, played),
      chances: chancesBefore(at + 1),
    })),
  };
}
