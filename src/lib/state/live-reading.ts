import { readable, writable, type Readable } from 'svelte/store';
import { failureOf, type StorageFailure } from '$lib/storage/failure';
import { EVERYTHING, inBrowser, onChange, SETTINGS_TOPIC, tellThisTab } from './tabs';

/** How long to wait before trying storage again. */
export const RETRY_MS = 2000;

/** Why the stored games cannot be read just now; else null. */
export const readFailure = writable<StorageFailure | null>(null);

let retry: ReturnType<typeof setTimeout> | undefined;

/** The result of a read. If it fails: undefined, and everybody is soon told to read again. */
export async function tryReading<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    const result = await reading;
    readFailure.set(null);
    return result;
  } catch (error) {
    readFailure.set(failureOf(error));
    clearTimeout(retry);
    retry = setTimeout(() => tellThisTab(EVERYTHING), RETRY_MS);
    return undefined;
  }
}

/** A value that is loaded again after every change while it has subscribers; null at first. */
export const following = <T>(load: () => Promise<T>): Readable<T | null> =>
  readable<T | null>(null, (set) => {
    let [live, loading, stale] = [true, false, false];
    const refresh = async (): Promise<void> => {
      stale = true;
      if (loading) return;
      loading = true;
      while (stale && live) {
        stale = false;
        const value = await load();
        if (live) set(value);
      }
      loading = false;
    };
    if (inBrowser) void refresh();
    const stop = onChange((topic) => topic !== SETTINGS_TOPIC && void refresh());
    return () => {
      live = false;
      stop();
      set(null);
    };
  });
