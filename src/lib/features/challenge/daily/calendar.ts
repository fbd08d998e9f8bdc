/** A date of the calendar, as YYYY-MM-DD. It has no time and no time zone. */
export type Day = string;

const dayFrom = (year: number, month: number, date: number): Day =>
  [year, month, date].map((part, at) => String(part).padStart(at ? 2 : 4, '0')).join('-');

const partsOf = (day: Day): [year: number, month: number, date: number] =>
  day.split('-').map(Number) as [number, number, number];

function daysInMonth(year: number, month: number): number {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Counted on the calendar, not the clock, so a day of 23 or 25 hours is a day like any other. */
export function dayBefore(day: Day): Day {
  const [year, month, date] = partsOf(day);
  if (date > 1) return dayFrom(year, month, date - 1);
  return month > 1
    ? dayFrom(year, month - 1, daysInMonth(year, month - 1))
    : dayFrom(year - 1, 12, 31);
}

/** False for a date that no calendar has, such as 30 February. */
export function isRealDay(day: Day): boolean {
  const [year, month, date] = partsOf(day);
  return date >= 1 && date <= daysInMonth(year, month);
}

export const localDay = (time: Date): Day =>
  dayFrom(time.getFullYear(), time.getMonth() + 1, time.getDate());

/** Local noon, which no change of the clocks can move to another day. */
export function dayDate(day: Day): Date {
  const [year, month, date] = partsOf(day);
  return new Date(year, month - 1, date, 12);
}

/** The first day of the month that is `months` after this day's. */
export function monthFrom(day: Day, months: number): Day {
  const [year, month] = partsOf(day);
  return localDay(new Date(year, month - 1 + months, 1, 12));
}

export function daysOfMonth(day: Day): Day[] {
  const [year, month] = partsOf(day);
  return Array.from({ length: daysInMonth(year, month) }, (_, at) => dayFrom(year, month, at + 1));
}
