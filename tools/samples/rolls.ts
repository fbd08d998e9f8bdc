import { FACES, type Dice, type Face } from '../../src/lib/rules/dice/dice';

/** '33345' as dice. */
export const diceOf = (digits: string): Dice => [...digits].map((digit) => Number(digit) as Face);

const rollsOf = (count: number): Dice[] =>
  count === 0 ? [[]] : rollsOf(count - 1).flatMap((dice) => FACES.map((face) => [...dice, face]));

/** The 7,776 ways in which five dice can fall. */
export const ALL_ROLLS = rollsOf(5);
