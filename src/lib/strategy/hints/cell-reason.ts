import { faceOf, type Column } from '../../rules/card/boxes';
import {
  cardTotal,
  columnTotals,
  isFull,
  withEntry,
  type Cell,
  type ColumnTotals,
} from '../../rules/card/card';
import { offerFor } from '../../rules/card/offers';
import type { Question } from '../advice';
import { expertAverage } from '../players/expert-averages';
import type { BonusReason, CellReason } from './reason';

function bonusReason(column: Column, before: ColumnTotals, after: ColumnTotals): BonusReason {
  if (after.bonus) return { code: 'winsBonus', column, points: after.bonus };
  if (!after.bonusInReach) return { code: 'givesUpBonus', column };
  if (after.margin >= 0) return { code: 'keepsBonusOnCourse', column };
  const gained = after.margin - before.margin;
  if (gained === 0) return { code: 'losesNoGround', column };
  return gained > 0
    ? { code: 'makesUpGround', column, points: gained }
    : { code: 'leavesBonusBehind', column, points: -after.margin };
}

/** What writing the dice in this cell does for the card. */
export function cellReason({ card, dice }: Question, cell: Cell): CellReason {
  const offer = offerFor(card, dice, cell);
  const written = withEntry(card, cell, offer);
  const points = cardTotal(written) - cardTotal(card);
  if (offer.extra) return { code: 'scoresWithExtra', points, extra: offer.extra };

  const before = columnTotals(card, cell.column);
  if (faceOf(cell.box) && before.bonusInReach && !before.bonus) {
    return bonusReason(cell.column, before, columnTotals(written, cell.column));
  }
  if (isFull(written)) return { code: 'scoresInLastBox', points };
  // The averages were measured under the standard rules.
  if (card.rules.house) return points > 0 ? { code: 'scores', points } : { code: 'scoresNothing' };

  const average = Math.round(expertAverage(card.rules, cell) * cell.column);
  // The Expert nearly always spends Yahtzee ×1 on a bad roll.
  if (average === 0)
    return points > 0 ? { code: 'scoresInRareBox', points } : { code: 'givesUpRareBox' };
  return points > 0
    ? { code: 'scoresAgainstAverage', points, average }
    : { code: 'givesUpBox', average };
}
