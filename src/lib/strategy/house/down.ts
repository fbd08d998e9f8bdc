import type { Rules } from '../../rules/rulesets';
import { exactValuer } from '../solver/exact';
import { neededOf, SETTLED, stateOf, withNeed, type Position } from '../solver/position';
import type { TurnSolver, Valuer } from '../solver/turn';
import { missChance } from './bonus-chance';

/** The dearer columns get the better rolls. Fitted to the exact values. */
const HITS = { 1: 0.46, 2: 0.52, 3: 0.57 };

const withoutBonuses = ([first, second, third]: Position): Position => [
  withNeed(first, SETTLED),
  withNeed(second, SETTLED),
  withNeed(third, SETTLED),
];

/**
 * Three columns filled from the top have a million positions, but only 4,096 without their upper
 * bonuses. Those are solved exactly, and each bonus is added by its chance.
 */
export function threeColumnsDown(rules: Rules, solveTurn: TurnSolver): Valuer {
  const exact = exactValuer(solveTurn);
  const columns = rules.columns.map((column) => ({ column, miss: missChance(HITS[column]) }));
  const bonusesOf = (position: Position): number =>
    columns.reduce((total, { column, miss }) => {
      const state = stateOf(position, column);
      const chance = neededOf(state) === SETTLED ? 0 : 1 - miss(state);
      return total + chance * rules.upperBonus.points * column;
    }, 0);
  return (positions) => {
    const values = exact(positions.map(withoutBonuses));
    return positions.map((position, at) => (values[at] as number) + bonusesOf(position));
  };
}
