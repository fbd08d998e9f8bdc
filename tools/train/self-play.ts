import { emptyCard } from '../../src/lib/rules/card/card';
import { ROLLS_PER_TURN } from '../../src/lib/rules/dice/dice';
import { offerGiven } from '../../src/lib/rules/card/offers';
import type { Rules } from '../../src/lib/rules/rulesets';
import { facesOf, FIRST_ROLL, WITH_ONE_MORE } from '../../src/lib/strategy/solver/dice-sets';
import {
  bonusWon,
  factsAt,
  openCount,
  positionOf,
  stateAfter,
  stateOf,
  withState,
  type Position,
} from '../../src/lib/strategy/solver/position';
import { pick, type Random } from '../../src/lib/strategy/random';
import { newStages } from '../../src/lib/strategy/solver/rolls';
import {
  bestHold,
  cellValue,
  rollValue,
  type SolvedTurn,
  type TurnSolver,
  type Valuer,
} from '../../src/lib/strategy/solver/turn';

export interface SelfPlay {
  readonly rules: Rules;
  readonly solveTurn: TurnSolver;
  readonly valuer: Valuer;
  readonly random: Random;
}

export interface PlayedTurn {
  readonly position: Position;
  /** The position's value by one turn's look-ahead. */
  readonly value: number;
  /** The net's value for the position that followed; null after a stray turn. */
  readonly estimateOfNext: number | null;
}

export interface PlayedGame {
  readonly turns: readonly PlayedTurn[];
  /** The total less the luck. */
  readonly strength: number;
}

function rollAround(hold: number, random: Random): number {
  let set = hold;
  while (set < FIRST_ROLL) set = WITH_ONE_MORE[6 * set + Math.floor(6 * random())] as number;
  return set;
}

/** The roll that a turn ends with, after the best holds. */
function lastRoll({ stages }: SolvedTurn, random: Random): number {
  let roll = rollAround(0, random);
  for (let rollsLeft = ROLLS_PER_TURN - 1; rollsLeft > 0; rollsLeft--) {
    roll = rollAround(bestHold(stages, roll, rollsLeft), random);
  }
  return roll;
}

const stages = newStages();

/** Plays a game, with this share of its turns written in a random cell. */
export function playGame(
  { rules, solveTurn, valuer, random }: SelfPlay,
  strayShare: number,
  onTurn?: (turn: SolvedTurn) => void,
): PlayedGame {
  let position = positionOf(emptyCard(rules));
  let strength = 0;
  const turns: PlayedTurn[] = [];
  while (openCount(position) > 0) {
    const turn = solveTurn(position, valuer, stages);
    onTurn?.(turn);
    const roll = lastRoll(turn, random);
    const best = rollValue(stages, roll, 0);
    const strays = random() < strayShare;
    const least = strays ? -Number.MAX_VALUE : best;
    const cell = pick(
      random,
      turn.cells.filter((open) => cellValue(turn, open, roll) >= least),
    );
    const { points, extra, column } = offerGiven(
      rules,
      factsAt(rules, position),
      facesOf(roll),
      cell,
    );
    const [state, box] = [stateOf(position, column), cell.scoring];
    const gain = (points + bonusWon(state, box, points)) * column + extra;
    turns.push({ position, value: turn.value, estimateOfNext: strays ? null : best - gain });
    strength += gain - (best - turn.value);
    position = withState(position, column, stateAfter(state, box, points));
  }
  return { turns, strength };
}
