import { dayBefore, type Day } from './calendar';
import type { DayResults } from './day-results';

export interface Streak {
  /** Days in a row up to today, or up to yesterday while today is still to be played. */
  readonly current: number;
  readonly longest: number;
}

/** A day that was played late is in no streak. */
export function streakOf(results: DayResults, today: Day): Streak {
  const onTime = [...results.values()].flatMap(({ day, late }) => (late ? [] : day));
  const runs = new Map<Day, number>();
  for (const day of onTime.sort()) runs.set(day, 1 + (runs.get(dayBefore(day)) ?? 0));
  return {
    current: runs.get(today) ?? runs.get(dayBefore(today)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
