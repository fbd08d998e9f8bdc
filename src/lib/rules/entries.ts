import { boxName, boxPoints, possiblePoints } from './boxes';
import type { Cell, Entry } from './card';
import { FACES, fiveOf, fiveOfAKindFace, type Dice } from './dice';
import { offerFor } from './offers';
import { RULESETS, type CardFacts, type RulesetId } from './rulesets';

/** The cards on which an extra bonus is earned: without a joker, and with one. */
const CARDS_WITH_FIFTIES = [true, false].map((open): CardFacts => ({
  isOpen: ({ box }) => open && box !== 'yahtzee',
  holdsFifty: () => true,
}));

/** Why no roll could have put this entry in this cell, whatever the rest of the card holds. */
export function entryFault(rules: RulesetId, cell: Cell, entry: Entry): string | undefined {
  const { box, column } = cell;
  const { points, extra, dice } = entry;
  const ruleset = RULESETS[rules];
  if (column > ruleset.columns) return `This card has no column ${column}.`;

  const scores = (roll: Dice): boolean =>
    points === boxPoints(box, roll) ||
    (ruleset.hasJokers && !!fiveOfAKindFace(roll) && points === boxPoints(box, roll, true));
  if (!(dice ? scores(dice) : possiblePoints(box).includes(points))) {
    return `${boxName(box)} cannot hold ${points}${dice ? ` for ${dice.join(' ')}` : ''}.`;
  }

  if (extra === 0) return undefined;
  const earned = (dice ? [dice] : FACES.map(fiveOf)).some((roll) =>
    CARDS_WITH_FIFTIES.some((card) => {
      const offer = offerFor(rules, card, roll, cell);
      return offer.points === points && offer.extra === extra;
    }),
  );
  return earned && box !== 'yahtzee'
    ? undefined
    : `${points} in ${boxName(box)} cannot earn an extra bonus of ${extra}.`;
}
