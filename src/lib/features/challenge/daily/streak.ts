import { dayBefore, type Day } from './calendar';

export interface Streak {
  /** Days in a row up to today, or up to yesterday while today is still to be played. */
  readonly current: number;
  readonly longest: number;
}

export function streakOf(played: ReadonlySet<Day>, today: Day): Streak {
  const runs = new Map<Day, number>();
  for (const day of [...played].sort()) runs.set(day, 1 + (runs.get(dayBefore(day)) ?? 0));
  return {
    current: runs.get(today) ?? runs.get(dayBefore(today)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
