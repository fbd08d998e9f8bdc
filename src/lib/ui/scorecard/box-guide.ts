import { t } from '$lib/i18n';
import { houseFieldsOf } from '$lib/i18n/house-words';
import { faceOf, type UpperBox } from '$lib/rules/card/boxes';
import { FACES, sum } from '$lib/rules/dice/dice';
import type { HouseField } from '$lib/rules/house';
import { boxRule, type Box, type Rules } from '$lib/rules/rulesets';

const isUpper = (box: Box): box is UpperBox => faceOf(box) !== undefined;

/** What a box takes and what it scores, in a line. */
export function boxGuide(rules: Rules, box: Box): string {
  const { face = 0, prize = 0 } = boxRule(rules, box);
  return isUpper(box) ? t.boxGuides.upper({ face }) : t.boxGuides[box]({ rules: rules.id, prize });
}

/** The house rules in force that bear on a box. Those of the bonus show in its own figures. */
export function houseRulesFor(rules: Rules, box: Box): HouseField[] {
  const bears: Partial<Record<HouseField, boolean>> = {
    order: true,
    fiveAlikeIsFullHouse: box === 'full-house',
    secondFive: box === rules.fiveOfAKindBox,
  };
  return houseFieldsOf(rules).filter((field) => bears[field]);
}

/** How many of each face reach the bonus exactly. Empty if that is no round number. */
export function justEnough(needs: number): string {
  const each = needs / sum(FACES);
  if (each === 3) return t.boxGuides.bonusThreeEach();
  return each === 2 ? t.boxGuides.bonusTwoEach() : '';
}
