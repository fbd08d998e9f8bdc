import { expect, test } from 'vitest';
import { dayDate, daysUpTo, localDay } from './calendar';

test('the last days run over the end of a year, oldest first', () => {
  expect(daysUpTo('2027-01-02', 3)).toEqual(['2026-12-31', '2027-01-01', '2027-01-02']);
});

test('a day is shown as itself, on every day of a leap year', () => {
  const days = daysUpTo('2028-12-31', 366);
  expect(days.map((day) => localDay(dayDate(day)))).toEqual(days);
});
