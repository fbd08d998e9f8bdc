import { possiblePoints } from './boxes';
import type { Cell, Entry } from './card';
import { FACES, fiveOf, fiveOfAKindFace, type Dice } from '../dice/dice';
import { offerGiven } from './offers';
import type { Refusal } from '../refusals';
import { boxRule, type Box, type Rules } from '../rulesets';
import type { CardFacts } from '../rulesets/ruleset';

/** The cards on which an extra bonus is earned: without a joker, and with one. */
const cardsWithFiveOfAKind = (rules: Rules): CardFacts<Box>[] =>
  [true, false].map((open) => ({
    isOpen: (box) => open && box !== rules.fiveOfAKindBox,
    madeFiveOfAKind: () => true,
  }));

/** Why today's rules give no roll this entry in this cell, whatever the rest of the card holds. */
export function entryRefusal(rules: Rules, cell: Cell, entry: Entry): Refusal | undefined {
  const { box } = cell;
  const { points, extra, dice } = entry;
  const { hasJokers, fiveOfAKindBox } = rules;
  const rule = boxRule(rules, box);
  const scores = (roll: Dice): boolean => {
    const face = hasJokers && fiveOfAKindFace(roll);
    return points === rule.points(roll) || (!!face && points === rules.jokerPoints(rule, face));
  };
  if (!(dice ? scores(dice) : possiblePoints(rule).includes(points))) {
    return { code: 'impossiblePoints', box, points, dice };
  }
  if (extra === 0) return undefined;
  const earned = (dice ? [dice] : FACES.map(fiveOf)).some((roll) =>
    cardsWithFiveOfAKind(rules).some((facts) => {
      const offer = offerGiven(rules, facts, roll, cell);
      return offer.points === points && offer.extra === extra;
    }),
  );
  return earned && box !== fiveOfAKindBox
    ? undefined
    : { code: 'impossibleExtra', box, points, extra };
}
