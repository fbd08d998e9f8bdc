import { boxPoints, possiblePoints, type BoxRule } from '../../rules/card/boxes';
import { FACES, fiveOf } from '../../rules/dice/dice';
import { RULESET_IDS, RULESETS, type Box, type RulesetId } from '../../rules/rulesets';
import { FIRST_ROLL, SETS } from './dice-sets';
import type { BoxRole } from './position';

interface Outcomes {
  /** The points that the box can hold. An outcome is an index in this list. */
  readonly points: readonly number[];
  readonly outcomeOfSet: Uint8Array;
  readonly outcomeOfJoker: readonly number[];
}

/** What the rules score in one box, asked once and kept in lookup tables. */
export interface Scoring extends BoxRole, Outcomes {
  readonly box: Box;
  /** Whether the points written change the column's future. */
  readonly shapesFuture: boolean;
}

function outcomesOf(rule: BoxRule<Box>): Outcomes {
  const points = possiblePoints(rule);
  return {
    points,
    outcomeOfSet: Uint8Array.from(SETS, (dice, set) =>
      set < FIRST_ROLL ? 0 : points.indexOf(boxPoints(rule, dice)),
    ),
    outcomeOfJoker: FACES.map((face) => points.indexOf(boxPoints(rule, fiveOf(face), true))),
  };
}

/** Rulesets share most of their boxes. */
const ALL_RULES = new Set(RULESET_IDS.flatMap((rules) => RULESETS[rules].boxes));
const OUTCOMES = new Map([...ALL_RULES].map((rule) => [rule, outcomesOf(rule)]));

/** One for each of the ruleset's boxes, in their order. */
export function scoringsOf(rules: RulesetId): Scoring[] {
  const { boxes, fiveOfAKindBox, upperBonus } = RULESETS[rules];
  return boxes.map((rule, index) => ({
    box: rule.box,
    index,
    isFiveOfAKindBox: rule.box === fiveOfAKindBox,
    bonus: rule.face ? upperBonus.points : 0,
    shapesFuture: !!rule.face || rule.box === fiveOfAKindBox,
    ...(OUTCOMES.get(rule) as Outcomes),
  }));
}
