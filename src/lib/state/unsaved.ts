import { get, writable } from 'svelte/store';
import { storeChange, type Change } from '$lib/storage/changes';
import { failureOf, type StorageFailure } from '$lib/storage/failure';
import type { LoadedGame } from '$lib/storage/format/game-record';
import * as spares from '$lib/storage/spares';
import { RETRY_MS } from './live-reading';
import { DELETED, EVERYTHING, inBrowser, onChange, tellAllTabs } from './tabs';

export type { StorageFailure };

type Queued = Change & { readonly spared: boolean };

/** All that is shown but not stored, by the key of its spare. The latest comes last. */
const queue = new Map<string, Queued>();

/** Why something that is shown is not saved; else null. */
export const saveFailure = writable<StorageFailure | null>(null);

/** Whether a reload would lose nothing, because all that is unsaved has a spare. */
export const reloadIsSafe = writable(true);

/** Told the id under which an unsaved game was stored: a new one if it had parted from its record. */
export const rescueListeners = new Set<(id: string, storedId: string) => void>();

export const unsavedChanges = (): Change[] => [...queue.values()];

/** This tab's own change to a topic, which its next one replaces. */
export const ownUnsaved = (topic: string): Change | undefined => queue.get(spares.spareKey(topic));

/** The games that have been shown further than they are stored, by id. */
export const unsavedGames = (): ReadonlyMap<string, LoadedGame> =>
  new Map(unsavedChanges().flatMap(({ game }) => (game ? [[game.record.id, game]] : [])));

/** Whether some moves are not in the database. */
export const hasUnsaved = (): boolean => unsavedGames().size > 0;

function forget(gone: (key: string, change: Queued) => boolean): void {
  for (const [key, change] of queue) {
    if (gone(key, change) && queue.delete(key)) spares.dropSpare(key, change);
  }
  reloadIsSafe.set([...queue.values()].every(({ spared }) => spared));
  if (queue.size === 0) saveFailure.set(null);
}

/** A spare goes when any tab stores or deletes it. That tells even a tab that was asleep. */
const forgetSettled = (): void => forget((key, { spared }) => spared && spares.isGone(key));

// Saves and deletions take turns, and at most one save is due.
let turn: Promise<unknown> = Promise.resolve();
let due: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

async function storeAll(): Promise<void> {
  due = undefined;
  clearTimeout(retry);
  forgetSettled();
  // Games first, so that settings which a newer release has taken over hold up no move.
  for (const [key, change] of [...queue].sort(([, a], [, b]) => +!a.game - +!b.game)) {
    if (queue.get(key) !== change) continue;
    const topic = spares.topicOf(key);
    const id = await storeChange(change);
    // Play goes on during a write, so by now there may be a later change under this key.
    forget((_, queued) => queued === change);
    if (id && !unsavedGames().has(topic)) rescueListeners.forEach((listen) => listen(topic, id));
    tellAllTabs(id ?? topic);
  }
}

/** Tries to store all that is unsaved, and goes on trying. It never rejects. */
export function saveUnsaved(): Promise<void> {
  if (due) return due;
  turn = due = turn.then(storeAll).catch((error: unknown) => {
    if (queue.size > 0) saveFailure.set(failureOf(error));
    retry = setTimeout(saveUnsaved, RETRY_MS);
  });
  return due;
}

/** Queues a topic's latest change. Once it is stored or the notice is up: would it outlive a reload? */
export async function keepUnsaved(topic: string, change: Change): Promise<boolean> {
  const key = spares.spareKey(topic);
  const spared = spares.keepSpare(key, change);
  queue.delete(key);
  queue.set(key, { ...change, spared });
  if (!spared) reloadIsSafe.set(false);
  const saving = saveUnsaved();
  // Nobody is made to wait again for storage that is known to be failing.
  if (!get(saveFailure)) await saving;
  return spared || !queue.has(key);
}

const isAbout = (topic: string, key: string): boolean =>
  topic === EVERYTHING || topic === spares.topicOf(key);

/** Deletes from the database, and then from every tab's queue and spares. No save comes between. */
export const erase = (
  topic: string,
  deleting: () => Promise<void>,
): Promise<StorageFailure | undefined> =>
  (turn = turn.then(deleting).then(() => {
    for (const key of spares.spareKeys()) if (isAbout(topic, key)) spares.removeSpare(key);
    tellAllTabs(DELETED + topic);
    tellAllTabs(EVERYTHING);
    return undefined;
  }, failureOf));

onChange((topic) => {
  if (topic === EVERYTHING) forgetSettled();
  if (topic.startsWith(DELETED)) forget((key) => isAbout(topic.slice(DELETED.length), key));
});

function warnOfLoss(event: Event): void {
  if (hasUnsaved() || !get(reloadIsSafe)) event.preventDefault();
}

/** Safari before 26.5 gets a lost database back in no other way. Check `reloadIsSafe` first. */
export function reloadForStorage(): void {
  removeEventListener('beforeunload', warnOfLoss);
  location.reload();
}

if (inBrowser) {
  const found = spares.spareKeys().flatMap((key) => {
    const change = spares.spareAt(key);
    return change ? { key, change, playedAt: change.game?.record.updatedAt ?? 0 } : [];
  });
  // Of a game's spares, the one played last is shown, whichever tab or release left it.
  found.sort((a, b) => a.playedAt - b.playedAt);
  for (const { key, change } of found) queue.set(key, { ...change, spared: true });
  void saveUnsaved();
  // Going into the background may be the last chance.
  document.addEventListener('visibilitychange', saveUnsaved);
  addEventListener('beforeunload', warnOfLoss);
}
