import { hasManyColumns, type Rules } from '../../rules/rulesets';
import { exactValuer } from '../solver/exact';
import type { TurnSolver, Valuer } from '../solver/turn';
import { withoutChoiceOfColumn } from './across';
import { threeColumnsDown } from './down';
import { withOtherBonus } from './other-bonus';

/** One column filled from the top has about a hundred positions. */
export const isAlwaysExact = (rules: Rules): boolean =>
  rules.house?.order === 'down' && !hasManyColumns(rules);

/** The points to come under these rules, given the net of their ruleset, which knows no house rule. */
export function estimateUnder(rules: Rules, solveTurn: TurnSolver, net: Valuer): Valuer {
  const { order, bonus, bonusAt } = rules.house ?? {};
  if (isAlwaysExact(rules)) return exactValuer(solveTurn);
  if (order === 'down') return threeColumnsDown(rules, solveTurn);
  const inAnyOrder = (bonus ?? bonusAt) === undefined ? net : withOtherBonus(rules, net);
  return order === 'across' ? withoutChoiceOfColumn(rules, inAnyOrder) : inAnyOrder;
}
