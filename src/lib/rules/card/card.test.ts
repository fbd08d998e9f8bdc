import { expect, test } from 'vitest';
import { RULESETS } from '../rulesets';
import { COLUMNS, UPPER_BOXES } from './boxes';
import { cardTotal, columnTotals, emptyCard, withEntry } from './card';

/** A card with these points in the first upper boxes of one column. */
const upper = (column, points: number[], extra = 0) =>
  points.reduce(
    (card, points, at) =>
      withEntry(card, { box: UPPER_BOXES[at], column }, { points, extra, dice: null }),
    emptyCard(RULESETS.triple),
  );

test.each([
  [1, 63, 35],
  [2, 126, 70],
  [3, 189, 105],
] as const)('column ×%i needs %i for a bonus of %i', (column, needs, bonus) => {
  const won = upper(column, [3, 6, 9, 12, 15, 18]);
  expect(columnTotals(won, column)).toMatchObject({ upper: needs, bonus, total: needs + bonus });
  expect(cardTotal(won)).toBe(needs + bonus);
  const missed = columnTotals(upper(column, [2, 6, 9, 12, 15, 18]), column);
  expect(missed).toMatchObject({ bonus: 0, bonusInReach: false, margin: -column });
});

test('the upper bonus comes the moment that 63 is reached, and only once', () => {
  expect(cardTotal(upper(1, [5, 10, 15, 20]))).toBe(50);
  expect(cardTotal(upper(1, [5, 10, 15, 20, 15]))).toBe(65 + 35);
  expect(cardTotal(upper(1, [5, 10, 15, 20, 15, 30]))).toBe(95 + 35);
});

test.each(COLUMNS)('an extra in column ×%i is not multiplied, nor counted towards 63', (column) => {
  expect(columnTotals(upper(column, [5], 100), column)).toMatchObject({
    upper: 5 * column,
    bonus: 0,
    extra: 100,
    total: 5 * column + 100,
  });
});

test('the margin compares the filled boxes with three of each face', () => {
  expect(columnTotals(emptyCard(RULESETS.triple), 2).margin).toBe(0);
  expect(columnTotals(upper(2, [3, 6, 12]), 2).margin).toBe(6);
  expect(columnTotals(upper(2, [3, 4]), 2).margin).toBe(-4);
});

test('the bonus is in reach while five of each open face would win it', () => {
  expect(columnTotals(upper(1, [0, 0, 0, 8]), 1).bonusInReach).toBe(true);
  expect(columnTotals(upper(1, [3, 0, 0, 4]), 1).bonusInReach).toBe(false);
});
