import * as v from 'valibot';
import { notOk, ok, type Result } from '../../rules/result';
import { isPlayable, type ChallengeRecord } from '../challenges/records';
import { readGame, readRecord } from '../format/game-record';
import { whyUnplayable } from '../format/playable';
import { pathOf } from '../format/values';
import { isNewer } from '../format/version';
import { storedGameOf, type StoredGame } from '../games';
import type { QuarantineEntry } from '../quarantine/records';
import { revivedGame } from '../quarantine/revival';
import { SomeSettingsSchema, type Settings } from '../settings';
import { inTimeSlices, type OnProgress } from '../time-slices';
import { checksumRefusal } from './checksums';
import { parseFile } from './parsing';
import { APP_MARK, BackupSchema, restOf } from './file';
import type { BackupRefusal } from './refusals';

/** A backup of which every part has been checked and every game replayed. */
export interface CheckedBackup {
  readonly madeAt: number;
  readonly settings: Partial<Settings>;
  readonly games: readonly StoredGame[];
  readonly challenges: readonly ChallengeRecord[];
  readonly quarantined: readonly QuarantineEntry[];
}

async function checkGames(
  records: readonly unknown[],
  onProgress?: OnProgress,
): Promise<Result<StoredGame[], BackupRefusal>> {
  const count = records.length;
  // The quick checks come first, so that most bad files are refused before any game is replayed.
  for await (const [record, index] of inTimeSlices(records)) {
    if (isNewer(record)) return notOk({ code: 'newer' });
    const checked = readRecord(record);
    const damage = checked.ok ? whyUnplayable(checked.value) : checked.error;
    if (damage) return notOk({ code: 'damagedGame', game: index + 1, count, damage });
  }
  const games: StoredGame[] = [];
  for await (const [record, index] of inTimeSlices(records, onProgress)) {
    const loaded = readGame(record);
    if (!loaded.ok)
      return notOk({ code: 'damagedGame', game: index + 1, count, damage: loaded.error });
    games.push(storedGameOf(loaded.value));
  }
  return ok(games);
}

/** Checks a whole file, and writes nothing. */
export async function checkBackup(
  file: Blob,
  onProgress?: OnProgress,
): Promise<Result<CheckedBackup, BackupRefusal>> {
  const found = await parseFile(file).catch(() => notOk({ code: 'unreadable' }));
  if (!found.ok) return found;
  if (found.value.app !== APP_MARK) return notOk({ code: 'foreign' });
  if (isNewer(found.value)) return notOk({ code: 'newer' });

  const backup = v.safeParse(BackupSchema, found.value, { abortEarly: true });
  if (!backup.success) return notOk({ code: 'badField', field: pathOf(backup.issues)[0] ?? '' });
  const { checksums } = backup.output;
  const changed =
    checksums && (await checksumRefusal(checksums, backup.output.games, restOf(found.value)));
  if (changed) return notOk(changed);
  const settings = v.safeParse(SomeSettingsSchema, backup.output.settings, { abortEarly: true });
  if (!settings.success) {
    return notOk({ code: 'badSetting', setting: pathOf(settings.issues)[0] ?? '' });
  }
  const games = await checkGames(backup.output.games, onProgress);
  if (!games.ok) return games;

  const { madeAt, setAside, cards: challenges = [] } = backup.output;
  for await (const [record] of inTimeSlices(challenges)) {
    if (!isPlayable(record)) return notOk({ code: 'badField', field: 'cards' });
  }
  const quarantined: QuarantineEntry[] = [];
  for await (const [entry] of inTimeSlices(setAside)) {
    const revived = revivedGame(entry);
    if (revived) games.value.push(revived);
    else quarantined.push(entry);
  }
  // A game comes before the copies that parted from it, so that it keeps its id.
  games.value.sort((a, b) => a.record.id.length - b.record.id.length);
  return ok({ madeAt, settings: settings.output, games: games.value, challenges, quarantined });
}
