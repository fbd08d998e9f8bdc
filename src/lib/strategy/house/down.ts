import { sum } from '../../rules/dice/dice';
import type { Rules } from '../../rules/rulesets';
import { exactValuer } from '../solver/exact';
import { neededOf, openCount, SETTLED, stateOf, withNeed, type Position } from '../solver/position';
import type { TurnSolver, Valuer } from '../solver/turn';
import { missChance } from './bonus-chance';

/** The dearer columns get the better rolls. Fitted to the exact values. */
const HITS = { 1: 0.46, 2: 0.53, 3: 0.58 };

const withoutBonuses = ([first, second, third]: Position): Position => [
  withNeed(first, SETTLED),
  withNeed(second, SETTLED),
  withNeed(third, SETTLED),
];

/** With more open cells, solving three columns together would keep a first hint waiting. */
const SOLVED_TOGETHER = 18;
/** The gains of the three pairs overlap, since a roll goes in only one column. Fitted likewise. */
const OVERLAP = 0.8;

/** Each column alone, and what each pair of columns gains by the choice between them. */
function byPairs(exact: Valuer, [a, b, c]: Position): number {
  const valueOf = (...position: Position): number => exact([position])[0] as number;
  const [first, second, third] = [valueOf(a, 0, 0), valueOf(0, b, 0), valueOf(0, 0, c)];
  const gains = [
    valueOf(a, b, 0) - first - second,
    valueOf(a, 0, c) - first - third,
    valueOf(0, b, c) - second - third,
  ];
  const typical = Math.cbrt(gains.reduce((product, gain) => product * gain));
  return first + second + third + sum(gains) - OVERLAP * typical;
}

/**
 * Three columns filled from the top have a million positions, but few without their upper
 * bonuses. So the game is valued without them, and each bonus is added by its chance.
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
  return (positions) =>
    positions.map((position) => {
      const plain = withoutBonuses(position);
      const value = openCount(plain) > SOLVED_TOGETHER ? byPairs(exact, plain) : exact([plain])[0];
      return (value as number) + bonusesOf(position);
    });
}
