import { readable, type Readable } from 'svelte/store';
import { randomSeed } from '$lib/platform/random';
import {
  mergeChallenges,
  putChallenge,
  putPlayerId,
  readChallenge,
  readChallenges,
  readPlayerId,
  readWholeChallenge,
  type ChallengeRecord,
} from '$lib/storage/challenges/records';
import type { SameDice } from '$lib/rules/challenge/replay';
import { PLAYER_ID_DIGITS } from '$lib/rules/challenge/shared-card';
import { read, write } from '$lib/storage/database';
import { following, tryReading } from './live-reading';
import { EVERYTHING, onChange, tellAllTabs, tellThisTab } from './tabs';

export { sharedCardOf } from '$lib/storage/challenges/own-card';
export type { ChallengeRecord };

const TOPIC = '#challenges';

/** What storage would not take. It is shown all the same, and offered again with the next change. */
const unsaved = new Map<string, ChallengeRecord>();

const keyOf = ({ rules, seed }: SameDice): string => `${rules} ${seed}`;

export const unsavedChallenges = (): ChallengeRecord[] => [...unsaved.values()];

export const isChallengeSaved = (dice: SameDice): boolean => !unsaved.has(keyOf(dice));

export const forgetUnsavedChallenges = (): void => unsaved.clear();

/** Undefined if this phone has kept nothing about these dice. */
export async function lookUpChallenge(dice: SameDice): Promise<ChallengeRecord | undefined> {
  const stored = await tryReading(
    read(['settings', 'summaries'], (transaction) => readWholeChallenge(transaction, dice)),
  );
  const pending = unsaved.get(keyOf(dice));
  return pending ? mergeChallenges(stored, pending) : stored;
}

/** Returns a function that stops listening. */
export const onChallengeChange = (listener: () => void): (() => void) =>
  onChange((topic) => topic === TOPIC && listener());

/** Unlike `following`, it does not read again at every move of a game. */
export const challengeWith = (dice: SameDice): Readable<ChallengeRecord | undefined> =>
  readable<ChallengeRecord | undefined>(undefined, (set) => {
    const load = (): void => void lookUpChallenge(dice).then(set);
    load();
    return onChange((topic) => (topic === TOPIC || topic === EVERYTHING) && load());
  });

/** Newest first; null while loading. */
export const challenges: Readable<readonly ChallengeRecord[] | null> = following(async () => {
  const stored = (await tryReading(read(['settings'], readChallenges))) ?? [];
  const all = new Map(stored.map((record) => [keyOf(record), record]));
  for (const [key, pending] of unsaved) all.set(key, mergeChallenges(all.get(key), pending));
  return [...all.values()].sort((a, b) => b.openedAt - a.openedAt);
});

/** Adds to what is kept about some dice, and gives this phone an id among their players. */
export async function keepChallenge(
  { rules, seed }: SameDice,
  { cards = [], expert = null }: Partial<Pick<ChallengeRecord, 'cards' | 'expert'>> = {},
): Promise<void> {
  const key = keyOf({ rules, seed });
  const pending = unsaved.get(key);
  const openedAt = Math.max(0, Date.now());
  const more = mergeChallenges(pending, { rules, seed, openedAt, own: [], cards, expert });
  let player = more.own[0] ?? randomSeed().slice(0, PLAYER_ID_DIGITS);
  try {
    const changed = await write(['settings', 'aside'], async (transaction) => {
      const known = await readChallenge(transaction, more);
      const phone = await readPlayerId(transaction);
      player = known?.own[0] ?? more.own[0] ?? phone ?? player;
      if (!phone && !known) putPlayerId(transaction, player);
      return putChallenge(transaction, { ...more, own: [...more.own, player] });
    });
    if (unsaved.get(key) === pending) unsaved.delete(key);
    if (changed || pending) tellAllTabs(TOPIC);
  } catch {
    unsaved.set(key, mergeChallenges(unsaved.get(key), { ...more, own: [player] }));
    tellThisTab(TOPIC);
  }
}
