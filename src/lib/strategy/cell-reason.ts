import { faceOf } from '../rules/boxes';
import { cardTotal, columnsOf, columnTotals, withEntry, type Cell } from '../rules/card';
import { offerFor } from '../rules/offers';
import type { Question } from './advice';
import { setOf } from './dice-sets';
import { cellValue, openCell, type SolvedTurn } from './turn';

/** What writing the dice in this cell does for the card, in a few words. */
export function cellReason(turn: SolvedTurn, { rules, card, dice }: Question, cell: Cell): string {
  const offer = offerFor(rules, turn.facts, dice, cell);
  const written = withEntry(card, cell, offer);
  const [before, after] = [columnTotals(card, cell.column), columnTotals(written, cell.column)];
  const bonus = columnsOf(card).length > 1 ? `the ×${cell.column} bonus` : 'the bonus';
  const gain = cardTotal(written) - cardTotal(card);

  if (offer.extra) return `Scores ${gain} with the extra ${offer.extra}`;
  if (after.bonus > before.bonus) return `Wins ${bonus} of ${after.bonus}`;
  if (faceOf(cell.box) && before.bonusInReach && !before.bonus) {
    if (!after.bonusInReach) return `Gives up ${bonus}`;
    if (after.margin >= 0) return `Keeps ${bonus} on course`;
    if (after.margin > before.margin) return `Makes up ${after.margin - before.margin} on ${bonus}`;
    return `Leaves ${bonus} ${-after.margin} behind`;
  }
  if (turn.cells.length === 1) return `Scores ${gain} in the last box`;

  // What the card's future loses by having this cell filled.
  const later = cellValue(turn, openCell(turn, cell), setOf(dice)) - gain;
  const worth = Math.round(turn.value - later);
  if (cell.box === 'yahtzee' && gain > 0) return `Scores ${gain} for a Yahtzee`;
  if (worth < 1) return gain > 0 ? `Scores ${gain} in a box worth little` : 'Gives up very little';
  return gain > 0
    ? `Scores ${gain} in a box worth about ${worth}`
    : `Gives up a box worth about ${worth}`;
}
