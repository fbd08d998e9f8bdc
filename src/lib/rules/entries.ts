import { boxName, boxPoints, faceOf, possiblePoints, type Box } from './boxes';
import type { Cell, Entry } from './card';
import { FACES, fiveOf, fiveOfAKindFace, sum, type Dice } from './dice';
import { offerFor } from './offers';
import { RULESETS, type CardFacts, type RulesetId } from './rulesets';

const cannotHold = (box: Box, { points, dice }: Entry): string =>
  `${boxName(box)} cannot hold ${points}${dice ? ` for ${dice.join(' ')}` : ''}.`;

const cannotEarn = (box: Box, { points, extra }: Entry): string =>
  `${points} in ${boxName(box)} cannot earn an extra bonus of ${extra}.`;

// These belong to the stored format, not to the rules, and may only ever be widened.
const STORED_PRIZES: Partial<Record<Box, number>> = {
  'full-house': 25,
  'small-straight': 30,
  'large-straight': 40,
  yahtzee: 50,
};
const STORED_EXTRAS = [0, 100, 200, 300];

/** Why no game can hold this entry. It asks neither which dice fit a box, nor any ruleset. */
export function boundsFault(box: Box, entry: Entry): string | undefined {
  const { points, extra, dice } = entry;
  const face = faceOf(box);
  const worth = STORED_PRIZES[box] ?? (dice && sum(dice.filter((die) => die === (face ?? die))));
  const possible =
    worth === null
      ? points % (face ?? 1) === 0 && points >= (face ?? 5) && points <= 5 * (face ?? 6)
      : points === worth;
  if (points && !possible) return cannotHold(box, entry);
  return STORED_EXTRAS.includes(extra) ? undefined : cannotEarn(box, entry);
}

/** The cards on which an extra bonus is earned: without a joker, and with one. */
const CARDS_WITH_FIFTIES = [true, false].map((open): CardFacts => ({
  isOpen: ({ box }) => open && box !== 'yahtzee',
  holdsFifty: () => true,
}));

/** Why today's rules give no roll this entry in this cell, whatever the rest of the card holds. */
export function entryFault(rules: RulesetId, cell: Cell, entry: Entry): string | undefined {
  const { box } = cell;
  const { points, extra, dice } = entry;
  const scores = (roll: Dice): boolean =>
    points === boxPoints(box, roll) ||
    (RULESETS[rules].hasJokers && !!fiveOfAKindFace(roll) && points === boxPoints(box, roll, true));
  if (!(dice ? scores(dice) : possiblePoints(box).includes(points))) {
    return cannotHold(box, entry);
  }

  if (extra === 0) return undefined;
  const earned = (dice ? [dice] : FACES.map(fiveOf)).some((roll) =>
    CARDS_WITH_FIFTIES.some((card) => {
      const offer = offerFor(rules, card, roll, cell);
      return offer.points === points && offer.extra === extra;
    }),
  );
  return earned && box !== 'yahtzee' ? undefined : cannotEarn(box, entry);
}
