import type { Dice, Face } from '$lib/rules/dice/dice';

export interface ShownDie {
  /** Its position as it fell, which holds and the log go by. */
  readonly index: number;
  readonly face: Face;
}

/** The dice in the order shown. Holds play no part, so that no tap moves a die. */
export function diceAsShown(dice: Dice, sorted: boolean): ShownDie[] {
  const shown = dice.map((face, index) => ({ index, face }));
  return sorted ? shown.sort((a, b) => a.face - b.face) : shown;
}

export const facesAsShown = (dice: Dice, sorted: boolean): Dice =>
  diceAsShown(dice, sorted).map(({ face }) => face);
