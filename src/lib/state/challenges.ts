import { readable, type Readable } from 'svelte/store';
import { randomSeed } from '$lib/platform/random';
import type { SameDice } from '$lib/rules/challenge/replay';
import { PLAYER_ID_DIGITS } from '$lib/rules/challenge/shared-card';
import type { Seed } from '$lib/rules/dice/generator';
import {
  addsTo,
  mergeChallenges,
  newChallenge,
  readChallenges,
  readPlayerId,
  readWholeChallenge,
  type ChallengeRecord,
} from '$lib/storage/challenges/records';
import { read } from '$lib/storage/database';
import { following, tryReading } from './live-reading';
import { CHALLENGES_TOPIC, EVERYTHING, onChange, tellThisTab } from './tabs';
import { keepUnsaved, ownUnsaved, unsavedChanges } from './unsaved';

export { sharedCardOf } from '$lib/storage/challenges/own-card';
export type { ChallengeRecord };

const unsaved = (): ChallengeRecord[] => unsavedChanges().flatMap((one) => one.challenges ?? []);

const keyOf = ({ rules, seed }: SameDice): string => `${rules} ${seed}`;

function withUnsaved(stored: readonly ChallengeRecord[] = []): Map<string, ChallengeRecord> {
  const all = new Map(stored.map((record) => [keyOf(record), record]));
  for (const more of unsaved()) all.set(keyOf(more), mergeChallenges(all.get(keyOf(more)), more));
  return all;
}

/** Undefined if this phone has kept nothing about these dice. */
export async function lookUpChallenge(dice: SameDice): Promise<ChallengeRecord | undefined> {
  const stored = await tryReading(
    read(['challenges', 'summaries'], (transaction) => readWholeChallenge(transaction, dice)),
  );
  return withUnsaved(stored && [stored]).get(keyOf(dice));
}

/** Null while loading. Unlike `following`, it does not read again at every move of a game. */
export const challengeWith = (dice: SameDice): Readable<ChallengeRecord | undefined | null> =>
  readable<ChallengeRecord | undefined | null>(null, (set) => {
    const load = (): void => void lookUpChallenge(dice).then(set);
    load();
    return onChange((topic) => (topic === CHALLENGES_TOPIC || topic === EVERYTHING) && load());
  });

/** Newest first: all, or those of one ruleset whose seeds lie between two. */
export async function listChallenges(
  between?: Pick<SameDice, 'rules'> & { readonly first: Seed; readonly last: Seed },
): Promise<ChallengeRecord[]> {
  const range =
    between && IDBKeyRange.bound([between.rules, between.first], [between.rules, between.last]);
  const stored = await tryReading(read(['challenges'], (all) => readChallenges(all, range)));
  return [...withUnsaved(stored).values()]
    .filter(({ rules, seed }) => range?.includes([rules, seed]) ?? true)
    .sort((a, b) => b.openedAt - a.openedAt);
}

/** Null while loading. */
export const challenges: Readable<readonly ChallengeRecord[] | null> = following(listChallenges);

/** Adds to what is kept about some dice, and gives this phone an id among their players. */
export async function keepChallenge(
  dice: SameDice,
  news: Partial<Omit<ChallengeRecord, keyof SameDice | 'openedAt' | 'own'>> = {},
): Promise<void> {
  const phone = await tryReading(read(['settings'], readPlayerId));
  const known = await lookUpChallenge(dice);
  const player =
    phone ??
    unsavedChanges().find((one) => one.player)?.player ??
    randomSeed().slice(0, PLAYER_ID_DIGITS);
  const own = known?.own.length ? known.own : [player];
  const more = { ...newChallenge(dice), openedAt: Math.max(0, Date.now()), own, ...news };
  if (!addsTo(known, more)) return;
  const earlier = ownUnsaved(CHALLENGES_TOPIC)?.challenges ?? [];
  const kept = keepUnsaved(CHALLENGES_TOPIC, { challenges: [...earlier, more], player });
  tellThisTab(CHALLENGES_TOPIC);
  await kept;
}
