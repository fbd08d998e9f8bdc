import { ROLLS_PER_TURN, type Dice } from '../../rules/dice/dice';
import { FIRST_ROLL, rollOut, setOf, SETS, WITH_ONE_MORE } from '../solver/dice-sets';
import type { Stages } from '../solver/rolls';
import { entryFor, FORBIDDEN, type Entries, type Valuation } from './entries';

/** The dice as they lie. */
export interface Lying {
  readonly dice: Dice;
  readonly rollsLeft: number;
}

const bestValues = new Float64Array(SETS.length);
const bestHolds = new Uint16Array(SETS.length);
const chances = new Float64Array(SETS.length);

/** Moves the chance of each roll to its best hold. Among equals, more dice are kept. */
function holdBest(stages: Stages, rollsLeft: number): void {
  const stage = (rollsLeft - 1) * SETS.length;
  for (let set = 0; set < SETS.length; set++) {
    bestValues[set] = stages[stage + set] as number;
    bestHolds[set] = set;
  }
  for (let hold = 0; hold < FIRST_ROLL; hold++) {
    const value = bestValues[hold] as number;
    chances[hold] = 0;
    for (let at = 6 * hold; at < 6 * hold + 6; at++) {
      const larger = WITH_ONE_MORE[at] as number;
      if (value <= (bestValues[larger] as number)) continue;
      bestValues[larger] = value;
      bestHolds[larger] = bestHolds[hold] as number;
    }
  }
  for (let roll = FIRST_ROLL; roll < SETS.length; roll++) {
    const chance = chances[roll] as number;
    chances[roll] = 0;
    (chances[bestHolds[roll] as number] as number) += chance;
  }
}

function bestEntry(entries: Entries, values: ArrayLike<number>, roll: number): number {
  let best = FORBIDDEN;
  let bestValue = -Infinity;
  for (let cell = 0; cell < entries.cells.length; cell++) {
    const entry = entryFor(entries, cell, roll);
    if (entry === FORBIDDEN || (values[entry] as number) <= bestValue) continue;
    best = entry;
    bestValue = values[entry] as number;
  }
  return best;
}

/** How likely each entry is under best play: from the dice as they lie, or from the turn's start. */
export function entryChances(
  entries: Entries,
  { values, stages }: Valuation,
  lying?: Lying,
): number[] {
  chances.fill(0)[lying ? setOf(lying.dice) : 0] = 1;
  rollOut(chances);
  for (let rollsLeft = lying?.rollsLeft ?? ROLLS_PER_TURN - 1; rollsLeft > 0; rollsLeft--) {
    holdBest(stages, rollsLeft);
    rollOut(chances);
  }
  const ofEntry = entries.gains.map(() => 0);
  for (let roll = FIRST_ROLL; roll < SETS.length; roll++) {
    const chance = chances[roll] as number;
    if (chance > 0) (ofEntry[bestEntry(entries, values, roll)] as number) += chance;
  }
  return ofEntry;
}

/** The mean and spread of the points to come, given each entry's chance and each follower's spread. */
export function meanAndSpread(
  { means, followers }: Entries,
  ofEntry: readonly number[],
  spreads: ArrayLike<number>,
): { mean: number; spread: number } {
  let mean = 0;
  let squares = 0;
  ofEntry.forEach((chance, entry) => {
    const value = means[entry] as number;
    mean += chance * value;
    squares += chance * (value ** 2 + (spreads[followers[entry] as number] as number) ** 2);
  });
  return { mean, spread: Math.sqrt(Math.max(0, squares - mean ** 2)) };
}
