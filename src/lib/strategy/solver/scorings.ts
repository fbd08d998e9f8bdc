import { possiblePoints, type BoxRule } from '../../rules/card/boxes';
import { FACES } from '../../rules/dice/dice';
import type { Box, Rules } from '../../rules/rulesets';
import { FIRST_ROLL, SETS } from './dice-sets';
import type { BoxRole } from './position';

interface Outcomes {
  /** The points that the box can hold. An outcome is an index in this list. */
  readonly points: readonly number[];
  readonly outcomeOfSet: Uint8Array;
}

/** What the rules score in one box, asked once and kept in lookup tables. */
export interface Scoring extends BoxRole, Outcomes {
  readonly box: Box;
  readonly outcomeOfJoker: readonly number[];
  /** Whether the points written change the column's future. */
  readonly shapesFuture: boolean;
}

function outcomesOf(rule: BoxRule<Box>): Outcomes {
  const points = possiblePoints(rule);
  return {
    points,
    outcomeOfSet: Uint8Array.from(SETS, (dice, set) =>
      set < FIRST_ROLL ? 0 : points.indexOf(rule.points(dice)),
    ),
  };
}

/** Rulesets share most of their boxes. */
const knownOutcomes = new WeakMap<BoxRule<Box>, Outcomes>();

/** One for each of the ruleset's boxes, in their order. */
export function scoringsOf(rules: Rules): Scoring[] {
  const { boxes, fiveOfAKindBox, upperBonus } = rules;
  return boxes.map((rule, index) => {
    const outcomes = knownOutcomes.get(rule) ?? outcomesOf(rule);
    knownOutcomes.set(rule, outcomes);
    return {
      box: rule.box,
      index,
      isFiveOfAKindBox: rule.box === fiveOfAKindBox,
      bonus: rule.face ? upperBonus.points : 0,
      shapesFuture: !!rule.face || rule.box === fiveOfAKindBox,
      ...outcomes,
      outcomeOfJoker: FACES.map((face) => outcomes.points.indexOf(rules.jokerPoints(rule, face))),
    };
  });
}
