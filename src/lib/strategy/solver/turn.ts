import { sameCell, type Cell } from '../../rules/card/card';
import type { Rules } from '../../rules/rulesets';
import { holdsOf, SETS } from './dice-sets';
import { FIVES, openCells, type OpenCell } from './open-cells';
import { bonusWon, shapeOf, stateAfter, stateOf, withState, type Position } from './position';
import { newStages, rollSolver, type Stages } from './rolls';
import { scoringsOf } from './scorings';

/** The points still to come from each position. The answer is read before the next call. */
export type Valuer = (positions: readonly Position[]) => ArrayLike<number>;

/** The ways to end a turn. Every value counts the points of this turn and of all later ones. */
export interface Endings {
  readonly position: Position;
  readonly cells: readonly OpenCell[];
  /** The positions that can follow. */
  readonly followers: readonly Position[];
  /** From each cell's `firstFollower` on: which of them follows each outcome, and its value. */
  readonly followerOfOutcome: readonly number[];
  readonly followerValues: readonly number[];
}

export interface SolvedTurn extends Endings {
  /** The value before the first roll. */
  readonly value: number;
  readonly stages: Stages;
}

function endingsOf(position: Position, cells: readonly OpenCell[], valuer: Valuer): Endings {
  const followers: Position[] = [];
  const followerOfOutcome: number[] = [];
  for (let open = 0; open < cells.length; open++) {
    const { column, scoring } = cells[open] as OpenCell;
    const state = stateOf(position, column);
    const outcomes = scoring.shapesFuture ? scoring.points.length : 1;
    for (let outcome = 0, last = state; outcome < outcomes; outcome++) {
      const next = stateAfter(state, scoring, scoring.points[outcome] as number);
      if (next !== last) followers.push(withState(position, column, (last = next)));
      followerOfOutcome.push(followers.length - 1);
    }
  }
  const values = valuer(followers);
  const followerValues = followerOfOutcome.map((follower) => values[follower] as number);
  return { position, cells, followers, followerOfOutcome, followerValues };
}

function outcomeValue(endings: Endings, cell: OpenCell, outcome: number): number {
  const { column, scoring, firstFollower } = cell;
  const points = scoring.points[outcome] as number;
  const bonus = bonusWon(stateOf(endings.position, column), scoring, points);
  const later = endings.followerValues[firstFollower + (scoring.shapesFuture ? outcome : 0)];
  return (points + bonus) * column + (later as number);
}

const fiveOfAKindValue = (endings: Endings, cell: OpenCell, five: number): number =>
  outcomeValue(endings, cell, cell.fiveOutcomes[five] as number) +
  (cell.fiveExtras[five] as number);

/** The value of writing a roll in a cell; minus infinity where the rules forbid it. */
export function cellValue(endings: Endings, cell: OpenCell, roll: number): number {
  const five = FIVES.indexOf(roll);
  return five < 0
    ? outcomeValue(endings, cell, cell.scoring.outcomeOfSet[roll] as number)
    : fiveOfAKindValue(endings, cell, five);
}

/** The hundreds of positions in an endgame share a few dozen sets of open cells. */
const REMEMBERED_SHAPES = 64;

/** Solves one turn exactly, given the values of what follows. `stages` is written after `valuer` returns. */
export type TurnSolver = (position: Position, valuer: Valuer, stages?: Stages) => SolvedTurn;

export function turnSolver(module: WebAssembly.Module, rules: Rules): TurnSolver {
  const scorings = scoringsOf(rules);
  const { bestOfOutcome, outcomesPerBox, bestOfFive, solve } = rollSolver(module, scorings);

  /** A last roll is worth its best cell. */
  function valueLastRolls(endings: Endings): void {
    const { cells } = endings;
    bestOfOutcome.fill(-Infinity);
    for (let open = 0; open < cells.length; open++) {
      const cell = cells[open] as OpenCell;
      const { index, points } = cell.scoring;
      for (let outcome = 0, at = index * outcomesPerBox; outcome < points.length; outcome++, at++) {
        const value = outcomeValue(endings, cell, outcome);
        if (value > (bestOfOutcome[at] as number)) bestOfOutcome[at] = value;
      }
    }
    for (let five = 0; five < FIVES.length; five++) {
      let best = -Infinity;
      for (let at = 0; at < cells.length; at++) {
        best = Math.max(best, fiveOfAKindValue(endings, cells[at] as OpenCell, five));
      }
      bestOfFive[five] = best;
    }
  }

  const cellsOfShape = new Map<number, readonly OpenCell[]>();

  return (position, valuer, stages = newStages()) => {
    if (cellsOfShape.size > REMEMBERED_SHAPES) cellsOfShape.clear();
    const shape = shapeOf(position);
    const cells = cellsOfShape.get(shape) ?? openCells(rules, scorings, position);
    cellsOfShape.set(shape, cells);
    const endings = endingsOf(position, cells, valuer);
    valueLastRolls(endings);
    const { followers, followerOfOutcome, followerValues } = endings;
    const value = solve(stages);
    return { position, cells, followers, followerOfOutcome, followerValues, stages, value };
  };
}

export const rollValue = (stages: Stages, roll: number, rollsLeft: number): number =>
  stages[rollsLeft * SETS.length + roll] as number;

/** The value of keeping these dice and using one of the rolls left. */
export const holdValue = (stages: Stages, hold: number, rollsLeft: number): number =>
  stages[(rollsLeft - 1) * SETS.length + hold] as number;

/** The best dice to keep from a roll; the roll itself when rolling again gains nothing. */
export function bestHold(stages: Stages, roll: number, rollsLeft: number): number {
  const best = rollValue(stages, roll, rollsLeft);
  return holdsOf(roll).find((hold) => holdValue(stages, hold, rollsLeft) === best) ?? roll;
}

export function bestCell(turn: SolvedTurn, roll: number): OpenCell {
  const best = rollValue(turn.stages, roll, 0);
  return turn.cells.find((cell) => cellValue(turn, cell, roll) === best) as OpenCell;
}

export function openCell({ cells }: Endings, cell: Cell): OpenCell {
  const open = cells.find((other) => sameCell(other, cell));
  if (!open) throw new Error(`The box ${cell.box} of column ${cell.column} is not open.`);
  return open;
}
