import { fnv1a } from '../../rules/hash';
import type { Reading, Writing } from '../database';
import { isNewer, upgraded } from '../format/version';
import {
  continues,
  originOf,
  readGame,
  readRecord,
  type Damage,
  type GameRecord,
} from '../format/game-record';
import { storedGameOf, putGame, removeGame, type GameStore, type StoredGame } from '../games';
import { setupText } from '../format/setup';
import { quarantine } from '../quarantine/records';
import { differByRenames, joinRenames } from './renames';

/** Where a copy of a game belongs among the stored ones. */
export interface MergePlan {
  readonly outcome: 'added' | 'continued' | 'parted' | 'present';
  /** The game that holds the copy's moves afterwards. */
  readonly id: string;
  /** What to write; null if the copy brings nothing new. */
  readonly copy: StoredGame | null;
  /** Stored copies that turned out to be damaged, and why. */
  readonly damaged: ReadonlyMap<GameRecord, Damage>;
}

const partsOf = ({ setup, log }: GameRecord): string[] => [setupText(setup), ...log.split(';')];

/** Named after the move at which it parts from the others, so every device gives it the same id. */
function partedId(record: GameRecord, others: readonly GameRecord[], taken: string[]): string {
  const own = partsOf(record);
  const partings = others
    .map(partsOf)
    .map((other) => own.findIndex((part, at) => part !== other[at]));
  const move = Math.max(0, ...partings);
  for (let text = own.slice(0, move + 1).join(';'); ; text += ';') {
    const id = `${originOf(record.id)}.${move}-${fnv1a(text).toString(36)}`;
    if (!taken.includes(id)) return id;
  }
}

/** Of two copies, the one that continues the other wins. If they have parted, both are kept. */
export function planMerge(copy: StoredGame, copies: readonly GameRecord[]): MergePlan {
  const { record } = copy;
  const damaged = new Map<GameRecord, Damage>();
  const valid = copies.filter((stored) => {
    if (isNewer(stored)) return false;
    // The copy has been checked, and most games of a backup that is restored twice are identical.
    const identical =
      readRecord(stored).ok &&
      stored.finishedAt === record.finishedAt &&
      stored.log === record.log &&
      continues(stored, record);
    if (identical) return true;
    const loaded = readGame(stored);
    if (!loaded.ok) damaged.set(stored, loaded.error);
    return loaded.ok;
  });
  const writtenAs = (
    outcome: MergePlan['outcome'],
    id: string,
    revision: number,
    written = copy,
  ): MergePlan => ({
    outcome,
    id,
    copy: {
      record: { ...written.record, id, revision },
      summary: { ...written.summary, id, revision },
    },
    damaged,
  });
  const presentIn = ({ id }: GameRecord): MergePlan => ({
    outcome: 'present',
    id,
    copy: null,
    damaged,
  });
  const best = (test: (stored: GameRecord) => boolean): GameRecord | undefined =>
    valid.find((stored) => stored.id === record.id && test(stored)) ?? valid.find(test);

  const ahead = best((stored) => continues(stored, record));
  // With the same moves, the dice that were held last win.
  const heldSince =
    ahead?.log === record.log &&
    ahead.updatedAt < record.updatedAt &&
    String([ahead.tray.held, ahead.tray.entered]) !==
      String([record.tray.held, record.tray.entered]);
  if (ahead && !heldSince) return presentIn(ahead);

  const replacing = ({ id, revision }: GameRecord, written = copy): MergePlan =>
    writtenAs('continued', id, Math.max(record.revision, revision + 1), written);
  const behind = ahead ?? best((stored) => continues(record, stored));
  if (behind) return replacing(behind);

  const renamed = best((stored) => differByRenames(record, stored));
  if (renamed) {
    const joined = joinRenames(renamed, record);
    return joined ? replacing(renamed, storedGameOf(joined)) : presentIn(renamed);
  }

  const taken = copies.filter((stored) => !damaged.has(stored)).map(({ id }) => id);
  return taken.includes(record.id)
    ? writtenAs('parted', partedId(record, valid, taken), record.revision)
    : writtenAs('added', record.id, record.revision);
}

/** The stored copies of a game, unchecked. */
export async function storedCopiesOf(
  transaction: Reading<'games'>,
  id: string,
): Promise<GameRecord[]> {
  const origin = originOf(id);
  const near = IDBKeyRange.bound(origin, `${origin}/`);
  const stored = (await transaction.objectStore('games').getAll(near)).map(
    upgraded,
  ) as GameRecord[];
  return stored.filter((record) => originOf(record.id) === origin);
}

export async function mergeGame(
  transaction: Writing<GameStore | 'aside'>,
  copy: StoredGame,
): Promise<MergePlan> {
  const plan = planMerge(copy, await storedCopiesOf(transaction, copy.record.id));
  for (const [stored, damage] of plan.damaged) {
    quarantine(transaction, stored, damage);
    await removeGame(transaction, stored.id);
  }
  if (plan.copy) putGame(transaction, plan.copy);
  return plan;
}
