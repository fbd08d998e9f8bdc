import { addsTo, putChallenge, readChallenge, type ChallengeRecord } from '../challenges/records';
import { freshEntries, readQuarantine, type QuarantineEntry } from '../quarantine/records';
import type { CheckedBackup } from './reading';
import { LONG_PATIENCE_MS, put, read, STORES, write, type Reading } from '../database';
import { GamesInMemory } from '../merge/in-memory';
import { isNewer } from '../format/version';
import type { StoredGame } from '../games';
import { storedCopiesOf, mergeGame, type MergePlan } from '../merge/merge';
import type { OnProgress } from '../time-slices';
import {
  DEFAULT_SETTINGS,
  joinSettings,
  putSettings,
  SETTINGS_KEY,
  validSettings,
  type Settings,
} from '../settings';

/** What a restore does: how many games meet each outcome, and what else it brings. */
export interface RestoreCounts extends Readonly<Record<MergePlan['outcome'], number>> {
  /** How many challenges gain a card. */
  readonly challenges: number;
  readonly quarantined: number;
  readonly settings: boolean;
}

export const changesNothing = ({
  added,
  continued,
  parted,
  challenges,
  quarantined,
  settings,
}: RestoreCounts): boolean =>
  added + continued + parted + challenges + quarantined === 0 && !settings;

/** What has been chosen on this device stands, lists are joined, and the rest is taken over. */
function settingsGained(chosen: Partial<Settings>, backup: CheckedBackup): Partial<Settings> {
  const before = { ...DEFAULT_SETTINGS, ...chosen };
  const after = { ...joinSettings(chosen, backup.settings), lastBackupAt: before.lastBackupAt };
  return Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Settings]),
    ),
  );
}

type Merge = (copy: StoredGame) => Promise<MergePlan>;

interface Plan {
  readonly counts: RestoreCounts;
  readonly settings: Partial<Settings>;
  readonly challenges: readonly ChallengeRecord[];
  readonly quarantined: readonly QuarantineEntry[];
}

async function survey(
  transaction: Reading<'settings' | 'challenges' | 'aside' | 'games'>,
  backup: CheckedBackup,
  merge: Merge,
  onProgress?: OnProgress,
): Promise<Plan> {
  const games = { added: 0, continued: 0, parted: 0, present: 0 };
  for (const [index, copy] of backup.games.entries()) {
    games[(await merge(copy)).outcome]++;
    if (index % 20 === 0) onProgress?.(index / backup.games.length);
  }
  const stored = await transaction.objectStore('settings').get(SETTINGS_KEY);
  const settings = isNewer(stored) ? {} : settingsGained(validSettings(stored), backup);
  const quarantined = freshEntries(backup.quarantined, await readQuarantine(transaction));
  const challenges: ChallengeRecord[] = [];
  for (const record of backup.challenges) {
    if (addsTo(await readChallenge(transaction, record), record)) challenges.push(record);
  }
  const counts = {
    ...games,
    challenges: challenges.length,
    quarantined: quarantined.length,
    settings: Object.keys(settings).length > 0,
  };
  return { counts, settings, challenges, quarantined };
}

/** What restoring would do. It writes nothing. */
export const previewRestore = (
  backup: CheckedBackup,
  onProgress?: OnProgress,
): Promise<RestoreCounts> =>
  read(
    ['settings', 'challenges', 'aside', 'games'],
    async (transaction) => {
      const inMemory = new GamesInMemory();
      const merge: Merge = async (copy) => {
        const { id } = copy.record;
        const stored = inMemory.knows(id) ? [] : await storedCopiesOf(transaction, id);
        for (const record of stored) inMemory.put(record);
        return inMemory.merge(copy);
      };
      return (await survey(transaction, backup, merge, onProgress)).counts;
    },
    LONG_PATIENCE_MS,
  );

/** Merges a backup in one transaction: if any part fails, nothing changes. */
export const restoreBackup = (
  backup: CheckedBackup,
  onProgress?: OnProgress,
): Promise<RestoreCounts> =>
  write(
    STORES,
    async (transaction) => {
      const plan = await survey(
        transaction,
        backup,
        (copy) => mergeGame(transaction, copy),
        onProgress,
      );
      for (const entry of plan.quarantined) put(transaction, 'aside', entry);
      for (const record of plan.challenges) await putChallenge(transaction, record);
      if (plan.counts.settings) await putSettings(transaction, { settings: plan.settings });
      return plan.counts;
    },
    LONG_PATIENCE_MS,
  );
