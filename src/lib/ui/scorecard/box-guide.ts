import { t } from '$lib/i18n';
import { faceOf, type UpperBox } from '$lib/rules/card/boxes';
import { boxRule, type Box, type Rules } from '$lib/rules/rulesets';

const isUpper = (box: Box): box is UpperBox => faceOf(box) !== undefined;

/** What a box takes and what it scores, in a line. */
export function boxGuide(rules: Rules, box: Box): string {
  const { face = 0, prize = 0 } = boxRule(rules, box);
  return isUpper(box) ? t.boxGuides.upper({ face }) : t.boxGuides[box]({ rules: rules.id, prize });
}
