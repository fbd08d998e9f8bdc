import { cardTotal, filledCount } from '../../rules/card/card';
import { ROLLS_PER_TURN } from '../../rules/dice/dice';
import { isMistake, type Move, type Question } from '../advice';
import { moveAfter } from '../review';
import { gainOfHardChoice, type Gain } from '../teaching/hard-choice';
import { chancesIn } from './chances';
import { choiceOf, turnAsked, winningChoices } from './choices';
import type { Forecaster } from './forecaster';
import {
  contenderAt,
  rivalsOf,
  type GameHistory,
  type RecordedTurn,
  type Situation,
} from './situation';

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
  /** The chances by seat. Stopping or leaving can change them between one turn and the next. */
  readonly before: readonly number[];
  readonly after: readonly number[];
}

export interface ChancesReview {
  /** In the order of play. */
  readonly turns: readonly ReviewedTurn[];
  /** By seat, once the game is over. */
  readonly closing: readonly number[];
}

function decisionsOf(
  forecaster: Forecaster,
  { seat, turn, before }: RecordedTurn,
): WinningDecision[] {
  const { lastRound } = before;
  const [card, rivals] = [contenderAt(before, seat), rivalsOf(before, seat)];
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

const keyOf = ({ cards, playing, lastRound }: Situation): string =>
  JSON.stringify([
    playing,
    lastRound,
    cards.map((card) => [
      cardTotal(card),
      card.strength,
      card.entries.map((entry) => entry?.points),
    ]),
  ]);

export function reviewHistory(forecaster: Forecaster, { turns, end }: GameHistory): ChancesReview {
  // Nearly every turn starts from what the one before it left.
  let last: { key: string; chances: number[] } | undefined;
  function chancesAt(situation: Situation): number[] {
    const key = keyOf(situation);
    if (last?.key !== key) last = { key, chances: chancesIn(forecaster, situation) };
    return last.chances;
  }

  return {
    turns: turns.map((played) => ({
      seat: played.seat,
      round: filledCount(contenderAt(played.before, played.seat)) + 1,
      before: chancesAt(played.before),
      decisions: decisionsOf(forecaster, played),
      after: chancesAt(played.after),
    })),
    closing: chancesAt(end),
  };
}
