import type { Dice } from '../../rules/dice/dice';
import type { Move } from '../advice';
import { facesOf, holdsOf, setOf } from './dice-sets';
import { cellValue, holdValue, rollValue, type SolvedTurn } from './turn';

export interface Choice {
  readonly move: Move;
  readonly cost: number;
}

/** Two ways to the same value can differ by this much in floating point. */
const ROUNDING = 1e-9;

export const shortfall = (best: number, value: number): number =>
  best - value < ROUNDING ? 0 : best - value;

/** Every legal move, best first. Among equals, writing comes before rolling, then keeping more dice. */
export function choicesFor(turn: SolvedTurn, dice: Dice, rollsLeft: number): [Choice, ...Choice[]] {
  const roll = setOf(dice);
  const best = rollValue(turn.stages, roll, rollsLeft);
  const choices: Choice[] = [];
  for (const cell of turn.cells) {
    const cost = shortfall(best, cellValue(turn, cell, roll));
    if (cost < Infinity) choices.push({ move: { box: cell.box, column: cell.column }, cost });
  }
  for (const hold of rollsLeft > 0 ? holdsOf(roll) : []) {
    const cost = shortfall(best, holdValue(turn.stages, hold, rollsLeft));
    choices.push({ move: { keep: facesOf(hold) }, cost });
  }
  // The rules always leave some open cell legal.
  return choices.sort((a, b) => a.cost - b.cost) as [Choice, ...Choice[]];
}
