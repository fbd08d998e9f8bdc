import type { Box, Rules } from '../../rules/rulesets';
import { boxIsOpen, stateOf } from '../solver/position';
import type { Valuer } from '../solver/turn';

/** What a closed cell costs. Fitted so that estimates agree with their look-ahead in play. */
const USUAL_COST = 3.5;
const COSTS: Partial<Record<Box, number>> = {
  'four-of-a-kind': 5,
  'small-straight': 0,
  'large-straight': 8,
  yahtzee: 7,
};

/** The net counts on choosing the column for each roll, which filling across does not allow. */
export const withoutChoiceOfColumn =
  ({ boxes, columns }: Rules, net: Valuer): Valuer =>
  (positions) => {
    const values = net(positions);
    return positions.map((position, at) =>
      boxes.reduce((value, { box }, index) => {
        const open = columns.filter((column) => boxIsOpen(stateOf(position, column), index));
        return value - Math.max(0, open.length - 1) * (COSTS[box] ?? USUAL_COST);
      }, values[at] as number),
    );
  };
