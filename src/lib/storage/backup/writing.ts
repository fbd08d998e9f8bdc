import {
  freshEntries,
  readQuarantine,
  recordText,
  type QuarantineEntry,
} from '../quarantine/records';
import { reasonText } from '../quarantine/reason';
import type { Backup } from './file';
import { isPlayable, readChallenges, type ChallengeRecord } from '../challenges/records';
import type { Change } from '../changes';
import { read } from '../database';
import { failureOf, type StorageFailure } from '../failure';
import { storableTime } from '../format/clock';
import { isNewer } from '../format/version';
import { readGame, type GameRecord } from '../format/game-record';
import { storedGameOf, mendGame } from '../games';
import { GamesInMemory } from '../merge/in-memory';
import { inTimeSlices, type OnProgress } from '../time-slices';
import { DEFAULT_SETTINGS, readSettings, settingsAfter, type Settings } from '../settings';

export interface Gathered {
  readonly backup: Backup;
  /** Why stored games are missing from the backup, if storage could not be read. */
  readonly failure: StorageFailure | null;
}

const PAGE = 100;

/** Page by page, so that no single read holds up the page or a move in another tab. */
async function readGames(into: unknown[]): Promise<void> {
  for (let after: IDBKeyRange | undefined; ;) {
    const page = await read(['games'], (transaction) =>
      transaction.objectStore('games').getAll(after, PAGE),
    );
    into.push(...page);
    if (page.length < PAGE) return;
    after = IDBKeyRange.lowerBound((page.at(-1) as GameRecord).id, true);
  }
}

/** Everything that the app holds. Each game is checked, so that Restore will accept the file. */
export async function gatherBackup(
  unsaved: readonly Change[],
  onProgress?: OnProgress,
): Promise<Gathered> {
  const madeAt = storableTime(Date.now());
  const stored: unknown[] = [];
  const quarantined: QuarantineEntry[] = [];
  const challenges = unsaved.flatMap((change) => change.challenges ?? []);
  let settings: Partial<Settings> = {};
  let failure: StorageFailure | null = null;
  try {
    settings = await read(['settings'], readSettings);
    await readGames(stored);
    challenges.unshift(...(await read(['challenges'], readChallenges)));
    quarantined.push(...(await read(['aside', 'games'], readQuarantine)));
  } catch (error) {
    failure = failureOf(error);
  }

  const games = new GamesInMemory();
  for await (const [record] of inTimeSlices(stored, onProgress)) {
    if (isNewer(record)) continue;
    const loaded = readGame(record);
    if (loaded.ok) games.put(loaded.value.record);
    else {
      quarantined.push({ reason: reasonText(loaded.error), at: madeAt, text: recordText(record) });
      // If the disk is too full to move it, it is in the backup all the same.
      if (!failure) await mendGame((record as GameRecord).id).catch(() => {});
    }
  }
  for (const { game } of unsaved) if (game) games.merge(storedGameOf(game));

  const cards: ChallengeRecord[] = [];
  for await (const [record] of inTimeSlices(challenges)) {
    if (isPlayable(record)) cards.push(record);
    else {
      const reason = reasonText({ code: 'damagedCards' });
      quarantined.push({ reason, at: madeAt, text: recordText(record) });
    }
  }

  const backup = {
    madeAt,
    settings: { ...DEFAULT_SETTINGS, ...unsaved.reduce(settingsAfter, settings) },
    cards,
    games: games.records(),
    setAside: freshEntries(quarantined),
  };
  return { backup, failure };
}
