import { writable, type Readable } from 'svelte/store';
import { migrateGames } from '$lib/storage/migration';
import { reviveQuarantined } from '$lib/storage/quarantine/revival';
import { EVERYTHING, onChange, tellAllTabs } from './tabs';

/** Anything quicker is over before a progress bar could be read. */
const LONG_MS = 500;

const progress = writable<number | null>(null);

/** The share that is done of a migration that has proved long; else null. */
export const migrationProgress: Readable<number | null> = progress;

let running: Promise<void> | undefined;

async function run(): Promise<void> {
  const start = performance.now();
  try {
    const migrated = await migrateGames((share) => {
      if (performance.now() - start > LONG_MS) progress.set(share);
    });
    const revived = await reviveQuarantined();
    if (migrated || revived) tellAllTabs(EVERYTHING);
  } catch {
    // Older games are read more slowly until the next try, but they are read.
  }
  progress.set(null);
  running = undefined;
}

/** Brings all that an older release stored up to date. It never rejects. */
export const migrate = (): Promise<void> => (running ??= run());

/** Now, and whenever a tab of an older release may have stored more. Returns the way to stop. */
export function keepMigrated(): () => void {
  void migrate();
  return onChange((topic) => topic === EVERYTHING && void migrate());
}
