import type { Readable } from 'svelte/store';
import { read } from '$lib/storage/database';
import { checkGames } from '$lib/storage/quarantine/check-games';
import {
  countQuarantine,
  readQuarantine,
  type QuarantineCounts,
  type QuarantineEntry,
} from '$lib/storage/quarantine/records';
import { reviveQuarantined } from '$lib/storage/quarantine/revival';
import { following, tryReading } from './live-reading';
import { EVERYTHING, tellThisTab } from './tabs';

/** How many records are damaged or belong to a newer release; null while loading. */
export const quarantineCounts: Readable<QuarantineCounts | null> = following(
  async () => (await tryReading(countQuarantine())) ?? null,
);

/** The records that this release cannot use; null while loading. */
export const quarantinedRecords: Readable<readonly QuarantineEntry[] | null> = following(
  async () => (await tryReading(read(['aside', 'games'], readQuarantine))) ?? [],
);

/** Long enough for the screen to be drawn, and for somebody in a hurry to have left it. */
const CHECK_DELAY_MS = 1000;

let checked = false;

/** Looks for damage, and for quarantined games that can now be read, once a launch. Returns a function that calls it off. */
export function checkGamesSoon(): () => void {
  const timer = setTimeout(async () => {
    if (checked) return;
    checked = true;
    // Whatever cannot be mended now is found again when it is opened.
    await checkGames()
      .then(reviveQuarantined)
      .catch(() => {});
    tellThisTab(EVERYTHING);
  }, CHECK_DELAY_MS);
  return () => clearTimeout(timer);
}
