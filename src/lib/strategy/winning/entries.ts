import type { Rules } from '../../rules/rulesets';
import { SETS } from '../solver/dice-sets';
import { FIVES, type OpenCell } from '../solver/open-cells';
import { bonusWon, stateOf } from '../solver/position';
import { rollSolver, type Stages } from '../solver/rolls';
import { scoringsOf } from '../solver/scorings';
import type { Endings } from '../solver/turn';

/**
 * Everything that one turn can write, numbered. Points add up, so the solver needs no such list; a
 * chance of winning has to be worked out for each entry.
 */
export interface Entries {
  readonly cells: readonly OpenCell[];
  /** For each entry: what it adds to the total, bonuses included. */
  readonly gains: readonly number[];
  /** For each entry: its gain and the mean of the points after it. */
  readonly means: readonly number[];
  /** For each entry: which of the turn's followers it leads to. */
  readonly followers: readonly number[];
  /** For each cell: the entry of its first outcome. */
  readonly firstOfCell: readonly number[];
  /** Six for each cell: the entry that five of each face makes. */
  readonly ofFive: readonly number[];
}

export const FORBIDDEN = -1;

export function entriesOf({
  position,
  cells,
  followerOfOutcome,
  followerValues,
}: Endings): Entries {
  const gains: number[] = [];
  const means: number[] = [];
  const followers: number[] = [];
  const firstOfCell: number[] = [];
  const ofFive: number[] = [];

  function add(
    { column, scoring, firstFollower }: OpenCell,
    outcome: number,
    extra: number,
  ): number {
    const points = scoring.points[outcome] as number;
    const gain = (points + bonusWon(stateOf(position, column), scoring, points)) * column + extra;
    const at = firstFollower + (scoring.shapesFuture ? outcome : 0);
    followers.push(followerOfOutcome[at] as number);
    means.push(gain + (followerValues[at] as number));
    return gains.push(gain) - 1;
  }

  for (const cell of cells) {
    const first = gains.length;
    firstOfCell.push(first);
    for (let outcome = 0; outcome < cell.scoring.points.length; outcome++) add(cell, outcome, 0);
    for (let five = 0; five < FIVES.length; five++) {
      const outcome = cell.fiveOutcomes[five] as number;
      const extra = cell.fiveExtras[five] as number;
      if (extra === -Infinity) ofFive.push(FORBIDDEN);
      else ofFive.push(extra > 0 ? add(cell, outcome, extra) : first + outcome);
    }
  }
  return { cells, gains, means, followers, firstOfCell, ofFive };
}

const FIVE_OF_SET = new Int8Array(SETS.length).fill(-1);
FIVES.forEach((set, five) => (FIVE_OF_SET[set] = five));

/** The entry that a roll makes in the cell with this index, or `FORBIDDEN`. */
export function entryFor(entries: Entries, cell: number, roll: number): number {
  const five = FIVE_OF_SET[roll] as number;
  if (five >= 0) return entries.ofFive[FIVES.length * cell + five] as number;
  const { outcomeOfSet } = (entries.cells[cell] as OpenCell).scoring;
  return (entries.firstOfCell[cell] as number) + (outcomeOfSet[roll] as number);
}

/** A value for each entry, and the holds and rolls that follow from those. */
export interface Valuation {
  readonly values: ArrayLike<number>;
  readonly stages: Stages;
}

/** Solves a turn whose entries have these values, and gives its value before the first roll. */
export type EntrySolver = (entries: Entries, values: ArrayLike<number>, stages?: Stages) => number;

export function entrySolver(module: WebAssembly.Module, rules: Rules): EntrySolver {
  const { bestOfOutcome, outcomesPerBox, bestOfFive, solve } = rollSolver(
    module,
    scoringsOf(rules),
  );
  return ({ cells, firstOfCell, ofFive }, values, stages) => {
    bestOfOutcome.fill(-Infinity);
    bestOfFive.fill(-Infinity);
    for (let cell = 0; cell < cells.length; cell++) {
      const { index, points } = (cells[cell] as OpenCell).scoring;
      const first = firstOfCell[cell] as number;
      for (let outcome = 0, at = index * outcomesPerBox; outcome < points.length; outcome++, at++) {
        const value = values[first + outcome] as number;
        if (value > (bestOfOutcome[at] as number)) bestOfOutcome[at] = value;
      }
      for (let five = 0; five < FIVES.length; five++) {
        const entry = ofFive[FIVES.length * cell + five] as number;
        if (entry === FORBIDDEN) continue;
        bestOfFive[five] = Math.max(bestOfFive[five] as number, values[entry] as number);
      }
    }
    return solve(stages);
  };
}
