import { get, writable, type Readable } from 'svelte/store';
import { launchNotes } from '$lib/platform/launch-notes';
import { read } from '$lib/storage/database';
import {
  DEFAULT_SETTINGS,
  readSettings,
  settingsAfter,
  validSettings,
  type Settings,
} from '$lib/storage/settings';
import { tryReading } from './live-reading';
import { EVERYTHING, inBrowser, onChange, SETTINGS_TOPIC } from './tabs';
import { keepUnsaved, ownUnsaved, unsavedChanges } from './unsaved';

export type { Settings };

const withUnsaved = (stored: Partial<Settings>): Settings => ({
  ...DEFAULT_SETTINGS,
  ...unsavedChanges().reduce(settingsAfter, stored),
});

const { theme, language } = launchNotes();

// Until they have been read, which failing storage may put off, the look and language are the last ones.
const current = writable(withUnsaved(validSettings({ theme, language })));
let unread = true;

export const settings: Readable<Settings> = current;

async function load(): Promise<void> {
  const stored = await tryReading(read(['settings'], readSettings));
  if (!stored) return;
  unread = false;
  const next = withUnsaved(stored);
  if (JSON.stringify(next) !== JSON.stringify(get(current))) current.set(next);
}

/** Resolves with the defaults if storage fails or does not answer. */
export const settingsLoaded: Promise<void> = inBrowser ? load() : Promise.resolve();

onChange((topic) => (topic === SETTINGS_TOPIC || topic === EVERYTHING) && void load());

/** Takes effect at once. Resolves as `keepUnsaved` does. */
export function changeSettings(change: Partial<Settings>): Promise<boolean> {
  // A copy, because IndexedDB cannot clone Svelte's proxies.
  const plain = validSettings(change);
  const earlier = ownUnsaved(SETTINGS_TOPIC);
  const kept = keepUnsaved(SETTINGS_TOPIC, {
    settings: { ...earlier?.settings, ...plain },
    blind: unread || !!earlier?.blind,
  });
  current.update((before) => ({ ...before, ...plain }));
  return kept;
}
