import { faceOf } from '../../rules/card/boxes';
import type { Entry } from '../../rules/card/card';
import { fiveOfAKindFace, sum } from '../../rules/dice/dice';
import type { GameEvent } from '../../rules/game/events';
import type { RulesChoice } from '../../rules/house';
import type { Refusal } from '../../rules/refusals';
import type { Box, RulesetId } from '../../rules/rulesets';

interface Bounds {
  readonly prizes: Partial<Record<Box, number>>;
  /** Every score but 0 of a box that counts only its matching dice. */
  readonly matching: Partial<Record<Box, readonly number[]>>;
  readonly extras: readonly number[];
}

// These belong to the stored format, not to the rules, and may only ever be widened.
const YAHTZEE_BOUNDS: Bounds = {
  prizes: { 'full-house': 25, 'small-straight': 30, 'large-straight': 40, yahtzee: 50 },
  matching: {},
  extras: [0, 100, 200, 300],
};

const BOUNDS: Readonly<Record<RulesetId, Bounds>> = {
  triple: YAHTZEE_BOUNDS,
  'triple-joker': YAHTZEE_BOUNDS,
  classic: YAHTZEE_BOUNDS,
  'classic-joker': YAHTZEE_BOUNDS,
  kniffel: { ...YAHTZEE_BOUNDS, extras: [0, 50] },
  yatzy: {
    prizes: { 'small-straight': 15, 'large-straight': 20, yatzy: 50 },
    matching: {
      'one-pair': [2, 4, 6, 8, 10, 12],
      'two-pairs': [6, 8, 10, 12, 14, 16, 18, 20, 22],
      'three-of-a-kind': [3, 6, 9, 12, 15, 18],
      'four-of-a-kind': [4, 8, 12, 16, 20, 24],
    },
    extras: [0],
  },
};

function mayHold({ prizes, matching }: Bounds, box: Box, { points, dice }: Entry): boolean {
  if (points === 0) return true;
  if (matching[box]) return matching[box].includes(points);
  const face = faceOf(box);
  const worth = prizes[box] ?? (dice && sum(dice.filter((die) => die === (face ?? die))));
  return worth === null
    ? points % (face ?? 1) === 0 && points >= (face ?? 5) && points <= 5 * (face ?? 6)
    : points === worth;
}

/** Why no game of this kind can hold this entry. It asks neither which dice fit a box, nor the rules. */
export function boundsRefusal(
  { rules, house }: RulesChoice,
  box: Box,
  entry: Entry,
): Refusal | undefined {
  const { points, extra, dice } = entry;
  // By this house rule, five of a kind may score whatever a box can hold.
  const anyBox = house?.secondFive === 'any-box';
  const judged = anyBox && dice && fiveOfAKindFace(dice) ? { ...entry, dice: null } : entry;
  if (!mayHold(BOUNDS[rules], box, judged)) return { code: 'impossiblePoints', box, points, dice };
  return BOUNDS[rules].extras.includes(extra) || (anyBox && extra === 50)
    ? undefined
    : { code: 'impossibleExtra', box, points, extra };
}

/** The bounds, for every entry that an event writes. */
export function eventBoundsRefusal(rules: RulesChoice, event: GameEvent): Refusal | undefined {
  if (event.type === 'score') return boundsRefusal(rules, event.box, event);
  if (event.type !== 'correct') return undefined;
  return event.edits
    .map(({ box, entry }) => (entry ? boundsRefusal(rules, box, entry) : undefined))
    .find(Boolean);
}
