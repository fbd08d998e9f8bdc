import { derived, type Readable } from 'svelte/store';
import { firstOfEach } from '$lib/rules/lists';
import { challenges, type ChallengeRecord } from '$lib/state/challenges';
import type { Summary } from '$lib/state/games';
import { expertTotal } from './expert';
import { dailyGames } from './played-days';

export interface ExpertRecord {
  won: number;
  tied: number;
  lost: number;
  /** The days that the Expert has yet to play. */
  readonly unplayed: Summary[];
}

/** Each day's first attempt, if its card is full, against the Expert's with the same dice. */
export function recordAgainstExpert(
  dailies: readonly Summary[],
  records: readonly ChallengeRecord[],
): ExpertRecord {
  const experts = new Map(records.map(({ seed, expert }) => [seed, expert?.total]));
  const whole = dailies
    .filter(({ seats }) => seats[0]?.candidate)
    .sort((a, b) => a.startedAt - b.startedAt);
  const record: ExpertRecord = { won: 0, tied: 0, lost: 0, unplayed: [] };
  for (const game of firstOfEach(whole, ({ seed }) => seed)) {
    const [own = 0, expert] = [game.seats[0]?.total, experts.get(game.seed)];
    if (expert === undefined) record.unplayed.push(game);
    else record[own > expert ? 'won' : own < expert ? 'lost' : 'tied']++;
  }
  return record;
}

/** Null while loading. While it is on show, the Expert catches up on missed days, one at a time. */
export const expertRecord: Readable<ExpertRecord | null> = derived(
  [dailyGames, challenges],
  ([games, records]) => {
    const record = games && records && recordAgainstExpert(games, records);
    const missed = record?.unplayed.at(-1);
    if (missed) void expertTotal(missed);
    return record;
  },
);
