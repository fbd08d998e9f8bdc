import { get, type Readable } from 'svelte/store';
import { gamesAfter, matchIdOf, seedsOfMatch } from '$lib/rules/challenge/match-seeds';
import type { SameDice } from '$lib/rules/challenge/replay';
import { firstOfEach } from '$lib/rules/lists';
import { listChallenges, type ChallengeRecord } from '$lib/state/challenges';
import { gamesWithSeedsBetween } from '$lib/state/games';
import { following } from '$lib/state/live-reading';
import { settings } from '$lib/state/settings';
import { dayOfSeed } from '../daily/daily-seed';
import { matchFrom, type Match } from './match';

/** A day's dice are in no match: the seed after them is tomorrow's. */
export const isInMatch = ({ seed }: SameDice): boolean => !dayOfSeed(seed);

const inOrder = (records: readonly ChallengeRecord[]): ChallengeRecord[] =>
  [...records].sort((a, b) => gamesAfter(a.seed, b.seed));

/** What is kept about each game of the match that these dice are in, in the order of play. */
export const recordsOfMatch = async (dice: SameDice): Promise<ChallengeRecord[]> =>
  isInMatch(dice)
    ? inOrder(await listChallenges({ rules: dice.rules, ...seedsOfMatch(dice.seed) }))
    : [];

async function matchWith(records: readonly ChallengeRecord[]): Promise<Match | undefined> {
  if (!records[0]) return undefined;
  const { first, last } = seedsOfMatch(records[0].seed);
  return matchFrom(records, await gamesWithSeedsBetween(first, last), get(settings).playedSeeds);
}

export const lookUpMatch = async (dice: SameDice): Promise<Match | undefined> =>
  matchWith(await recordsOfMatch(dice));

const keyOf = ({ rules, seed }: SameDice): string => `${rules} ${matchIdOf(seed)}`;

/** The latest first; null while loading. */
export const matches: Readable<readonly Match[] | null> = following(async () => {
  const records = (await listChallenges()).filter(isInMatch);
  const found = await Promise.all(
    firstOfEach(records, keyOf).map((one) =>
      matchWith(inOrder(records.filter((record) => keyOf(record) === keyOf(one)))),
    ),
  );
  return found.filter((match) => !!match).sort((a, b) => b.activeAt - a.activeAt);
});

const LIVE_MS = 14 * 86_400_000;

export const isLive = ({ activeAt }: Match): boolean => Date.now() - activeAt < LIVE_MS;
