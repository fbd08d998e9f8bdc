import { possiblePoints } from '../card/boxes';
import type { HouseRule } from './house-rule';

/** After a 50, five of a kind earns an extra 50 in any box, and the most that the box can hold. */
export const secondFive: HouseRule<'any-box'> = {
  values: ['any-box'],
  fits: ({ columns }) => columns.length === 1,
  apply: (ruleset) => ({
    ...ruleset,
    hasJokers: true,
    jokerPoints: (rule) => Math.max(...possiblePoints(rule)),
    extraBonus: () => 50,
    allowsExtra: (card) => card.madeFiveOfAKind(1),
    fiveOfAKind(card) {
      const second = card.madeFiveOfAKind(1);
      return { joker: second, earnsExtra: second };
    },
  }),
};
