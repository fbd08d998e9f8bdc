import { sentenceFor, t } from '$lib/i18n';
import { formatList, joinSentences } from '$lib/i18n/formats';
import { boxName } from '$lib/i18n/game-words';
import type { Cell } from '$lib/rules/card/card';
import { FACES, fiveOf as fiveDice } from '$lib/rules/dice/dice';
import type { Goal, Needs } from '$lib/rules/standings/needs';
import { boxRule, type Rules } from '$lib/rules/rulesets';

function pointsSentence(rules: Rules, cell: Cell, points: number, goal: Goal): string {
  const { box, column } = cell;
  const hasOwnWords = box === 'full-house' || box === 'small-straight' || box === 'large-straight';
  if (hasOwnWords && boxRule(rules, box).prize) return t.needs.made[box]({ goal });
  const values = { goal, box: boxName(box), points: points * column };
  return column === 1
    ? t.needs.inBox(values)
    : t.needs.inMultipliedBox({ ...values, dice: points, column });
}

function cellSentences(rules: Rules, needs: Needs & { code: 'inCell' }): string {
  const { goal, cell, points, fiveOf } = needs;
  const faces = formatList(fiveOf, 'or');
  if (points === null) {
    return fiveOf.length === FACES.length
      ? t.needs.fiveOfAKind({ goal })
      : t.needs.fiveOf({ goal, faces });
  }
  const byPoints = pointsSentence(rules, cell, points, goal);
  if (fiveOf.length === 0) return byPoints;
  const rule = boxRule(rules, cell.box);
  const anyFace = FACES.every(
    (face) => fiveOf.includes(face) || rule.points(fiveDice(face)) >= points,
  );
  return joinSentences(byPoints, anyFace ? t.needs.orFiveOfAKind() : t.needs.orFiveOf({ faces }));
}

export function needsSentence(rules: Rules, needs: Needs): string {
  return needs.code === 'inCell' ? cellSentences(rules, needs) : sentenceFor(t.needs, needs);
}
