import type { BoxRule } from '../card/boxes';
import { fiveOfAKindFace, sum } from '../dice/dice';
import type { HouseRule } from './house-rule';

const takingFiveAlike = <Id extends string>(rule: BoxRule<Id>): BoxRule<Id> => ({
  ...rule,
  points: (dice) => (fiveOfAKindFace(dice) ? (rule.prize ?? sum(dice)) : rule.points(dice)),
});

/** Five of a kind also makes a Full house. */
export const fiveAlikeIsFullHouse: HouseRule<boolean> = {
  values: [true, false],
  usual: () => false,
  apply: (ruleset) => ({
    ...ruleset,
    boxes: ruleset.boxes.map((rule) => (rule.box === 'full-house' ? takingFiveAlike(rule) : rule)),
  }),
};
