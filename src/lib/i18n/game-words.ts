import { upperBoxOf } from '$lib/rules/card/boxes';
import type { Cell } from '$lib/rules/card/card';
import type { Dice } from '$lib/rules/dice/dice';
import type { Refusal } from '$lib/rules/refusals';
import {
  hasManyColumns,
  type Box,
  type RulesetId,
  RULESETS,
  type Rules,
} from '$lib/rules/rulesets';
import type { Standing } from '$lib/rules/standings/standings';
import { sentenceFor, t } from '.';
import { leftToRight } from './direction';
import { formatNumber } from './formats';

// The words for what the rules return.

export const boxName = (box: Box): string => t.boxes[box]();

export const rulesetName = (rules: RulesetId): string => t.rulesets[rules]();

/** "Threes ×2", or plain "Threes" on a one-column card. */
export const cellName = (rules: Rules, { box, column }: Cell): string =>
  hasManyColumns(rules) ? t.cell({ box: boxName(box), column }) : boxName(box);

/** "3 4 5" */
export const facesText = (faces: Dice): string =>
  leftToRight(faces.map((face) => formatNumber(face)).join(' '));

/** A total, marked if it holds house points. */
export const totalText = ({
  total,
  housePoints,
}: Pick<Standing, 'total' | 'housePoints'>): string =>
  housePoints ? t.housePoints.markedTotal({ total }) : formatNumber(total);

export function refusalSentence(refusal: Refusal): string {
  switch (refusal.code) {
    case 'mustGoInUpperBox':
      return t.refusal.mustGoInUpperBox({ ...refusal, box: boxName(upperBoxOf(refusal.face)) });
    case 'alreadyFilled':
      return t.refusal.alreadyFilled({ cell: cellName(RULESETS[refusal.rules], refusal.cell) });
    case 'closedByOrder': {
      const box = boxName(refusal.first.box);
      const cell = refusal.manyColumns ? t.cell({ box, column: refusal.first.column }) : box;
      return t.refusal.closedByOrder({ order: refusal.order, cell });
    }
    case 'impossibleExtra':
      return t.refusal.impossibleExtra({ ...refusal, box: boxName(refusal.box) });
    case 'impossiblePoints': {
      const values = { box: boxName(refusal.box), points: refusal.points };
      return refusal.dice
        ? t.refusal.impossiblePointsFor({ ...values, dice: facesText(refusal.dice) })
        : t.refusal.impossiblePoints(values);
    }
    default:
      return sentenceFor(t.refusal, refusal);
  }
}
