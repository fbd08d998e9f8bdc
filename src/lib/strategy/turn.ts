import { BOXES, boxPoints, possiblePoints, UPPER_BOXES, type Box } from '../rules/boxes';
import { COLUMNS, sameCell, type Cell } from '../rules/card';
import { FACES, fiveOf, ROLLS_PER_TURN, type Face } from '../rules/dice';
import { RULESETS, type CardFacts, type RulesetId } from '../rules/rulesets';
import { facesOf, FIRST_ROLL, holdsOf, setOf, SETS, WITH_ONE_MORE } from './dice-sets';
import { startKernels } from './kernels';
import {
  bonusWon,
  boxIsOpen,
  factsAt,
  stateAfter,
  stateOf,
  withState,
  type Position,
} from './position';

/** The points still to come from each position. The answer is read before the next call. */
export type Valuer = (positions: readonly Position[]) => ArrayLike<number>;

/** What the rules score in one box, asked once and kept in tables. */
interface Scoring {
  readonly box: Box;
  readonly index: number;
  /** Whether the points written change the column's future. */
  readonly shapesFuture: boolean;
  /** The points that the box can hold. An outcome is a place in this list. */
  readonly points: readonly number[];
  readonly outcomeOfSet: Uint8Array;
  readonly outcomeOfJoker: readonly number[];
}

const SCORINGS = BOXES.map((box, index): Scoring => {
  const points = possiblePoints(box);
  return {
    box,
    index,
    shapesFuture: index < UPPER_BOXES.length || box === 'yahtzee',
    points,
    outcomeOfSet: Uint8Array.from(SETS, (dice, set) =>
      set < FIRST_ROLL ? 0 : points.indexOf(boxPoints(box, dice)),
    ),
    outcomeOfJoker: FACES.map((face) => points.indexOf(boxPoints(box, fiveOf(face), true))),
  };
});

const FIVES = FACES.map((face) => setOf(fiveOf(face)));

export interface OpenCell extends Cell {
  readonly scoring: Scoring;
  /** Where the positions that follow this cell start in the turn's list. */
  readonly firstFollower: number;
}

/** The ways to end a turn. Every value counts the points of this turn and of all later ones. */
export interface Endings {
  readonly rules: RulesetId;
  readonly position: Position;
  readonly facts: CardFacts;
  readonly cells: readonly OpenCell[];
  readonly followerValues: readonly number[];
}

export interface SolvedTurn extends Endings {
  /** The value before the first roll. */
  readonly value: number;
  readonly stages: Stages;
}

/** For 0, 1 and 2 rolls left: each roll's value, and the value of each hold that leads there. */
export type Stages = Float64Array;

export const newStages = (): Stages => new Float64Array(ROLLS_PER_TURN * SETS.length);

function endingsOf(rules: RulesetId, position: Position, valuer: Valuer): Endings {
  const cells: OpenCell[] = [];
  const followers: Position[] = [];
  const followerOfOutcome: number[] = [];
  for (const column of COLUMNS) {
    const state = stateOf(position, column);
    for (const scoring of SCORINGS) {
      if (!boxIsOpen(state, scoring.index)) continue;
      cells.push({ box: scoring.box, column, scoring, firstFollower: followerOfOutcome.length });
      let last = state;
      for (const points of scoring.points) {
        const next = stateAfter(state, scoring.index, points);
        if (next !== last) followers.push(withState(position, column, (last = next)));
        followerOfOutcome.push(followers.length - 1);
        if (!scoring.shapesFuture) break;
      }
    }
  }
  const values = valuer(followers);
  const followerValues = followerOfOutcome.map((follower) => values[follower] as number);
  return { rules, position, facts: factsAt(position), cells, followerValues };
}

function outcomeValue(endings: Endings, cell: OpenCell, outcome: number): number {
  const { column, scoring, firstFollower } = cell;
  const points = scoring.points[outcome] as number;
  const bonus = bonusWon(stateOf(endings.position, column), scoring.index, points);
  const later = endings.followerValues[firstFollower + (scoring.shapesFuture ? outcome : 0)];
  return (points + bonus) * column + (later as number);
}

function fiveOfAKindValue(endings: Endings, cell: OpenCell, face: Face): number {
  const ruleset = RULESETS[endings.rules];
  const { joker, earnsExtra, objection } = ruleset.fiveOfAKind(endings.facts, face, cell);
  if (objection) return -Infinity;
  const { outcomeOfJoker, outcomeOfSet } = cell.scoring;
  const outcome = joker ? outcomeOfJoker[face - 1] : outcomeOfSet[FIVES[face - 1] as number];
  const extra = earnsExtra ? ruleset.extraBonus(cell.column) : 0;
  return outcomeValue(endings, cell, outcome as number) + extra;
}

/** The value of writing a roll in a cell; minus infinity where the rules forbid it. */
export const cellValue = (endings: Endings, cell: OpenCell, roll: number): number =>
  FIVES.includes(roll)
    ? fiveOfAKindValue(endings, cell, facesOf(roll)[0] as Face)
    : outcomeValue(endings, cell, cell.scoring.outcomeOfSet[roll] as number);

const MOST_OUTCOMES = Math.max(...SCORINGS.map(({ points }) => points.length));

/** Solves one turn exactly, given the values of what follows. `stages` is written after `valuer` returns. */
export type TurnSolver = (position: Position, valuer: Valuer, stages?: Stages) => SolvedTurn;

export function turnSolver(module: WebAssembly.Module, rules: RulesetId): TurnSolver {
  const rollCount = SETS.length - FIRST_ROLL;
  const doubles = SETS.length + BOXES.length * MOST_OUTCOMES;
  const outcomesAt = 8 * doubles + WITH_ONE_MORE.byteLength;
  const { memory, raiseTo, averageHolds, chooseHolds } = startKernels(
    module,
    outcomesAt + BOXES.length * rollCount,
  );
  const values = new Float64Array(memory.buffer, 0, SETS.length);
  const bestOfOutcome = new Float64Array(memory.buffer, values.byteLength, doubles - SETS.length);
  const moreAt = 8 * doubles;
  new Uint16Array(memory.buffer, moreAt).set(WITH_ONE_MORE);
  for (const { index, outcomeOfSet } of SCORINGS) {
    new Uint8Array(memory.buffer, outcomesAt + index * rollCount).set(
      outcomeOfSet.subarray(FIRST_ROLL),
    );
  }

  /** A last roll is worth its best cell. Columns are compared once an outcome, not once a roll. */
  function valueLastRolls(endings: Endings): void {
    bestOfOutcome.fill(-Infinity);
    for (const cell of endings.cells) {
      const { index, points } = cell.scoring;
      for (let outcome = 0, at = index * MOST_OUTCOMES; outcome < points.length; outcome++, at++) {
        const value = outcomeValue(endings, cell, outcome);
        if (value > (bestOfOutcome[at] as number)) bestOfOutcome[at] = value;
      }
    }
    values.fill(-Infinity, FIRST_ROLL);
    for (let box = 0; box < BOXES.length; box++) {
      const first = box * MOST_OUTCOMES;
      if (bestOfOutcome[first] === -Infinity) continue;
      raiseTo(8 * FIRST_ROLL, 8 * (SETS.length + first), outcomesAt + box * rollCount, rollCount);
    }
    for (const face of FACES) {
      let best = -Infinity;
      for (const cell of endings.cells)
        best = Math.max(best, fiveOfAKindValue(endings, cell, face));
      values[FIVES[face - 1] as number] = best;
    }
  }

  return (position, valuer, stages = newStages()) => {
    const endings = endingsOf(rules, position, valuer);
    valueLastRolls(endings);
    for (let stage = 0; stage < ROLLS_PER_TURN; stage++) {
      if (stage > 0) chooseHolds(values.byteOffset, moreAt, FIRST_ROLL);
      averageHolds(values.byteOffset, moreAt, FIRST_ROLL);
      stages.set(values, stage * SETS.length);
    }
    const { facts, cells, followerValues } = endings;
    return { rules, position, facts, cells, followerValues, stages, value: values[0] as number };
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

/** What a roll scores in a cell without a joker, not multiplied. */
export const plainPoints = ({ scoring }: OpenCell, roll: number): number =>
  scoring.points[scoring.outcomeOfSet[roll] as number] as number;
