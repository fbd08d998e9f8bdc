import type { Readable } from 'svelte/store';
import { firstOfEach } from '$lib/rules/lists';
import { keepChallenge, listChallenges, type ChallengeRecord } from '$lib/state/challenges';
import { gamesWithSeedsBetween, type Summary } from '$lib/state/games';
import { following } from '$lib/state/live-reading';
import { dayBefore, localDay, type Day } from './calendar';
import { computerCardsIn, letComputersPlay } from './computers';
import { DAILY_RULES, dailyDice, dailySeed, dayOfSeed } from './daily-seed';
import { medalStanding, type Medal } from './medals';

/** A day whose first attempt filled its card. */
export interface DayResult {
  readonly day: Day;
  readonly late: boolean;
  /** Null, as is the medal, once the game has been deleted or has become practice. */
  readonly total: number | null;
  readonly medal: Medal | null;
  /** Whether the computers have played and the day is noted, so that nothing is left to do. */
  readonly settled: boolean;
}

export type DayResults = ReadonlyMap<Day, DayResult>;

/** A game that is begun on its day has the next one to end in, so midnight spoils nothing. */
export const isLate = (day: Day, startedAt: number, finishedAt: number): boolean =>
  localDay(new Date(startedAt)) > day || dayBefore(localDay(new Date(finishedAt))) > day;

function resultOn(day: Day, game?: Summary, record?: ChallengeRecord): DayResult | undefined {
  const noted = record?.finished ?? 'no';
  if (!game) {
    if (noted === 'no') return undefined;
    return { day, late: noted === 'late', total: null, medal: null, settled: true };
  }
  const total = game.seats[0]?.total ?? 0;
  const cards = computerCardsIn(record);
  return {
    day,
    late: noted === 'no' ? isLate(day, game.startedAt, game.finishedAt ?? 0) : noted === 'late',
    total,
    medal: cards ? medalStanding(total, (level) => cards[level].total).medal : null,
    settled: !!cards && noted !== 'no',
  };
}

/** The latest day first. */
export function resultsFrom(
  games: readonly Summary[],
  records: readonly ChallengeRecord[],
): DayResults {
  const whole = games
    .filter(({ seats }) => seats[0]?.candidate)
    .sort((a, b) => a.startedAt - b.startedAt);
  const gameWith = new Map(firstOfEach(whole, ({ seed }) => seed).map((one) => [one.seed, one]));
  const recordWith = new Map(records.map((record) => [record.seed, record]));
  const seeds = [...new Set([...gameWith.keys(), ...recordWith.keys()])].sort().reverse();
  return new Map(
    seeds.flatMap((seed) => {
      const day = dayOfSeed(seed);
      const result = day && resultOn(day, gameWith.get(seed), recordWith.get(seed));
      return result ? [[result.day, result]] : [];
    }),
  );
}

/** Null while loading. */
export const dayResults: Readable<DayResults | null> = following(async () => {
  const [first, last] = [dailySeed('0000-01-01'), dailySeed('9999-12-31')];
  const [games, records] = await Promise.all([
    gamesWithSeedsBetween(first, last),
    listChallenges({ rules: DAILY_RULES, first, last }),
  ]);
  return resultsFrom(games, records);
});

/**
 * Notes whether a day was on time, so that neither another time zone nor deleting its game changes
 * the streak, and has the computers play it.
 */
export async function settleDay({ day, late }: DayResult): Promise<void> {
  await keepChallenge(dailyDice(day), { finished: late ? 'late' : 'onTime' });
  await letComputersPlay(dailyDice(day));
}
