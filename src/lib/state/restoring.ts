import { askToPersist } from '$lib/platform/persistence';
import { notOk, ok, type Result } from '$lib/rules/result';
import { EVERYTHING, tellAllTabs } from './tabs';
import { checkBackup, type CheckedBackup } from '$lib/storage/backup/reading';
import type { RestoreError } from '$lib/storage/backup/refusals';
import {
  changesNothing,
  previewRestore,
  restoreBackup,
  type RestoreCounts,
} from '$lib/storage/backup/restore';
import { failureOf } from '$lib/storage/failure';
import type { OnProgress } from '$lib/storage/time-slices';

export { changesNothing, type RestoreCounts, type RestoreError };

export interface Preview {
  readonly backup: CheckedBackup;
  readonly counts: RestoreCounts;
}

/** Replaying the games is most of the work of a preview. */
const CHECKING_SHARE = 0.9;

const storageFailed = (error: unknown): Result<never, RestoreError> =>
  notOk({ code: 'storageFailed', failure: failureOf(error) });

/** Checks a file, and says what it would add. */
export async function inspectBackup(
  file: Blob,
  onProgress?: OnProgress,
): Promise<Result<Preview, RestoreError>> {
  const checked = await checkBackup(file, (share) => onProgress?.(share * CHECKING_SHARE));
  if (!checked.ok) return checked;
  const backup = checked.value;
  const compared: OnProgress = (share) =>
    onProgress?.(CHECKING_SHARE + share * (1 - CHECKING_SHARE));
  return previewRestore(backup, compared).then((counts) => ok({ backup, counts }), storageFailed);
}

/** Restores all of a backup, or none of it. */
export async function restore(
  backup: CheckedBackup,
  onProgress?: OnProgress,
): Promise<Result<RestoreCounts, RestoreError>> {
  const outcome = await restoreBackup(backup, onProgress).then(ok, storageFailed);
  if (outcome.ok) {
    tellAllTabs(EVERYTHING);
    void askToPersist();
  }
  return outcome;
}
