import type { Readable } from 'svelte/store';
import { saveFile, type Saving } from '$lib/platform/save-file';
import { following, tryReading } from '$lib/state/live-reading';
import { backupFile } from '$lib/storage/backup/file';
import { read } from '$lib/storage/database';
import { readQuarantine, type QuarantineEntry } from '$lib/storage/quarantine/records';

/** The records that this release cannot use; null while loading. */
export const quarantinedRecords: Readable<readonly QuarantineEntry[] | null> = following(
  async () => (await tryReading(read(readQuarantine))) ?? [],
);

/** As a backup with no games, so that Restore reads it too. */
export const exportQuarantine = (entries: readonly QuarantineEntry[]): Promise<Saving> =>
  saveFile(
    backupFile({ madeAt: Date.now(), settings: {}, games: [], setAside: entries }, 'set-aside'),
  );
