import { expect, test } from 'vitest';
import { dayDate, daysOfMonth, localDay, monthFrom } from './calendar';

test('the month before runs over the end of a year, from any day', () => {
  expect([-1, -3].map((months) => monthFrom('2027-03-31', months))).toEqual([
    '2027-02-01',
    '2026-12-01',
  ]);
});

test('a day is shown as itself, on every day of a leap year', () => {
  const days = Array.from({ length: 12 }, (_, at) =>
    daysOfMonth(monthFrom('2028-01-01', at)),
  ).flat();
  expect(new Set(days).size).toBe(366);
  expect(days.map((day) => localDay(dayDate(day)))).toEqual(days);
});
