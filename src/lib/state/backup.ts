import { saveFile, type Saving } from '$lib/platform/save-file';
import { backupFile } from '$lib/storage/backup/file';
import { gatherBackup } from '$lib/storage/backup/writing';
import type { StorageFailure } from '$lib/storage/failure';
import type { QuarantineEntry } from '$lib/storage/quarantine/records';
import type { OnProgress } from '$lib/storage/time-slices';
import { EVERYTHING, tellAllTabs } from './tabs';
import { unsavedChanges } from './unsaved';
import { changeSettings } from './settings';

export interface MadeBackup {
  readonly file: File;
  readonly madeAt: number;
  readonly games: number;
  /** Why stored games are missing from the file, if storage could not be read. */
  readonly failure: StorageFailure | null;
}

/** Every game and setting, saved or not. */
export async function makeBackup(onProgress?: OnProgress): Promise<MadeBackup> {
  const { backup, failure } = await gatherBackup(unsavedChanges(), onProgress);
  // The check may have quarantined damaged games.
  tellAllTabs(EVERYTHING);
  return { file: backupFile(backup), madeAt: backup.madeAt, games: backup.games.length, failure };
}

/** Hands the file over. Only then, and only if it is whole, does it count as the last backup. */
export async function saveBackup({ file, madeAt, failure }: MadeBackup): Promise<Saving> {
  const saving = await saveFile(file);
  if (saving !== 'notSaved' && !failure) await changeSettings({ lastBackupAt: madeAt });
  return saving;
}

/** As a backup with no games, so that Restore reads it too. */
export const exportQuarantine = (entries: readonly QuarantineEntry[]): Promise<Saving> =>
  saveFile(
    backupFile({ madeAt: Date.now(), settings: {}, games: [], setAside: entries }, 'set-aside'),
  );
