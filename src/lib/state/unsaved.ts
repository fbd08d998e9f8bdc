import { writable, type Readable } from 'svelte/store';
import { write } from '$lib/storage/database';
import { failureOf, type StorageFailure } from '$lib/storage/failure';
import type { LoadedGame } from '$lib/storage/format/game-record';
import { GAME_STORES, storedGameOf } from '$lib/storage/games';
import { mergeGame } from '$lib/storage/merge/merge';
import { putSettings, type Settings } from '$lib/storage/settings';
import { dropSpares, dropSparesWithin, keepSpare, readSpares } from '$lib/storage/spares';
import { RETRY_MS } from './live-reading';
import { inBrowser, SETTINGS_TOPIC, tellAllTabs, tellThisTab } from './tabs';

export type { StorageFailure };

const games = new Map<string, LoadedGame>();
let settings: Partial<Settings> | undefined;
let settingsBlind = false;
const failure = writable<StorageFailure | null>(null);
const allSpared = writable(true);

/** Why something that is shown is not saved; else null. */
export const saveFailure: Readable<StorageFailure | null> = failure;

/** The games that have been shown further than they are stored, by id. */
export const unsavedGames: ReadonlyMap<string, LoadedGame> = games;

export const unsavedSettings = (): Partial<Settings> | undefined => settings;

/** Whether a reload would lose no move, because each has a spare. */
export const reloadIsSafe: Readable<boolean> = allSpared;

/** Whether some moves are not in the database. */
export const hasUnsaved = (): boolean => games.size > 0;

const isBehind = (): boolean => hasUnsaved() || !!settings;

/** Told the id under which an unsaved game was stored: a new one if it had parted from its record. */
export const rescueListeners = new Set<(id: string, storedId: string) => void>();

let rescue: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function retryLater(error: unknown): void {
  failure.set(isBehind() ? failureOf(error) : null);
  clearTimeout(retry);
  retry = setTimeout(saveUnsaved, RETRY_MS);
}

// Play goes on during a write, so only what is still the latest afterwards counts as saved.
async function writeUnsaved(): Promise<void> {
  while (isBehind()) {
    for (const [id, loaded] of [...games]) {
      const plan = await write([...GAME_STORES, 'aside'], (transaction) =>
        mergeGame(transaction, storedGameOf(loaded)),
      );
      dropSparesWithin(loaded.record);
      if (games.get(id) === loaded) {
        games.delete(id);
        rescueListeners.forEach((listen) => listen(id, plan.id));
      }
      tellAllTabs(plan.id);
    }
    const change = settings;
    if (change) {
      await write(['settings', 'aside'], (transaction) =>
        putSettings(transaction, change, settingsBlind),
      );
      if (settings === change) settings = undefined;
      tellAllTabs(SETTINGS_TOPIC);
    }
  }
  failure.set(null);
  allSpared.set(true);
}

/** Tries to store all that is unsaved, merging as Restore does. It never rejects. */
export function saveUnsaved(): Promise<void> {
  rescue ??= writeUnsaved().then(
    () => {
      rescue = undefined;
      return isBehind() ? saveUnsaved() : undefined;
    },
    (error: unknown) => {
      rescue = undefined;
      retryLater(error);
    },
  );
  return rescue;
}

/** Holds a game in memory until storage takes it. Give the error if a write has just failed. */
export function keepInMemory(loaded: LoadedGame, ...thrown: [error?: unknown]): void {
  games.set(loaded.record.id, loaded);
  if (!keepSpare(loaded.record)) allSpared.set(false);
  if (thrown.length > 0) retryLater(thrown[0]);
  else void saveUnsaved();
  tellThisTab(loaded.record.id);
}

/** `blind`: the stored settings have not been read. */
export function saveSettings(change: Partial<Settings>, blind: boolean): Promise<void> {
  settingsBlind = blind || (settingsBlind && !!settings);
  settings = { ...settings, ...change };
  return saveUnsaved();
}

interface Forgetting {
  /** Drops the spares too, or the next launch would bring the moves back. */
  confirm(): void;
  undo(error: unknown): void;
}

/** Gives up one game's unsaved moves or, with no id, all that is unsaved. */
export function forgetUnsaved(id?: string): Forgetting {
  const forgotten = [...games.values()].filter(({ record }) => !id || record.id === id);
  const pending = settings;
  for (const { record } of forgotten) games.delete(record.id);
  if (!id) settings = undefined;
  if (!isBehind()) failure.set(null);
  return {
    confirm() {
      for (const { record } of forgotten) dropSparesWithin(record);
      dropSpares(id);
    },
    undo(error) {
      for (const loaded of forgotten) games.set(loaded.record.id, loaded);
      settings ??= pending;
      retryLater(error);
    },
  };
}

function warnOfLoss(event: Event): void {
  if (hasUnsaved()) event.preventDefault();
}

/** Safari before 26.5 gets a lost database back in no other way. Check `reloadIsSafe` first. */
export function reloadForStorage(): void {
  removeEventListener('beforeunload', warnOfLoss);
  location.reload();
}

if (inBrowser) {
  for (const spare of readSpares()) games.set(spare.record.id, spare);
  if (hasUnsaved()) void saveUnsaved();
  // Going into the background may be the last chance.
  document.addEventListener('visibilitychange', saveUnsaved);
  addEventListener('beforeunload', warnOfLoss);
}
