import { ROLLS_PER_TURN } from '../../rules/dice/dice';
import { FIRST_ROLL, SETS, WITH_ONE_MORE } from './dice-sets';
import { startKernels } from './kernels';
import { FIVES } from './open-cells';
import type { Scoring } from './scorings';

/** For 0, 1 and 2 rolls left: each roll's value, and the value of each hold that leads there. */
export type Stages = Float64Array;

export const newStages = (): Stages => new Float64Array(ROLLS_PER_TURN * SETS.length);

/**
 * Works back from a turn's last roll to its first. It takes only means and maxima, so the values
 * may be points or chances. Columns are compared once an outcome, not once a roll.
 */
export interface RollSolver {
  /** To be filled: the best value of each outcome, box after box; minus infinity in a full box. */
  readonly bestOfOutcome: Float64Array;
  readonly outcomesPerBox: number;
  /** To be filled: the best value of five of each face. */
  readonly bestOfFive: Float64Array;
  /** The value before the first roll. */
  solve(stages?: Stages): number;
}

export function rollSolver(module: WebAssembly.Module, scorings: readonly Scoring[]): RollSolver {
  const boxCount = scorings.length;
  const outcomesPerBox = Math.max(...scorings.map(({ points }) => points.length));
  const rollCount = SETS.length - FIRST_ROLL;
  const doubles = SETS.length + boxCount * outcomesPerBox;
  const moreAt = 8 * doubles;
  const outcomesAt = moreAt + WITH_ONE_MORE.byteLength;
  const { memory, raiseTo, averageHolds, chooseHolds } = startKernels(
    module,
    outcomesAt + boxCount * rollCount,
  );
  const values = new Float64Array(memory.buffer, 0, SETS.length);
  const bestOfOutcome = new Float64Array(memory.buffer, values.byteLength, doubles - SETS.length);
  const bestOfFive = new Float64Array(FIVES.length);
  new Uint16Array(memory.buffer, moreAt).set(WITH_ONE_MORE);
  for (const { index, outcomeOfSet } of scorings) {
    new Uint8Array(memory.buffer, outcomesAt + index * rollCount).set(
      outcomeOfSet.subarray(FIRST_ROLL),
    );
  }

  function solve(stages?: Stages): number {
    values.fill(-Infinity, FIRST_ROLL);
    for (let box = 0; box < boxCount; box++) {
      const first = box * outcomesPerBox;
      if (bestOfOutcome[first] === -Infinity) continue;
      raiseTo(8 * FIRST_ROLL, 8 * (SETS.length + first), outcomesAt + box * rollCount, rollCount);
    }
    for (let five = 0; five < FIVES.length; five++) {
      values[FIVES[five] as number] = bestOfFive[five] as number;
    }
    for (let stage = 0; stage < ROLLS_PER_TURN; stage++) {
      if (stage > 0) chooseHolds(values.byteOffset, moreAt, FIRST_ROLL);
      averageHolds(values.byteOffset, moreAt, FIRST_ROLL);
      stages?.set(values, stage * SETS.length);
    }
    return values[0] as number;
  }

  return { bestOfOutcome, outcomesPerBox, bestOfFive, solve };
}
