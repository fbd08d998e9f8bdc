import { rulesFor } from '../rules/house';
import { notOk, type Result } from '../rules/result';
import { put, read, write, type Reading, type Writing } from './database';
import { isNewer } from './format/version';
import { readGame, type GameRecord, type LoadedGame } from './format/game-record';
import { readSummary, summarise, type Summary } from './format/summary';
import { isQuarantined, quarantine } from './quarantine/records';

/** All that is written for one game. */
export interface StoredGame {
  readonly record: GameRecord;
  readonly summary: Summary;
}

/** The stores that hold something of a game. */
export const GAME_STORES = ['games', 'summaries', 'reviews'] as const;
export type GameStore = (typeof GAME_STORES)[number];

/** Why a game cannot be opened. */
export type Absence = 'missing' | 'damaged' | 'newer';

export const storedGameOf = (loaded: LoadedGame): StoredGame => ({
  record: loaded.record,
  summary: summarise(loaded),
});

/** A summary with the keys of its indexes. Null is no key, so each index holds only its own games. */
export function indexed(summary: Summary): object {
  const { dice, finishedAt, updatedAt, seats } = summary;
  return {
    ...summary,
    resumeAt: finishedAt === null ? updatedAt : null,
    ranks: seats.flatMap(({ candidate, total }, seat) =>
      candidate ? [[rulesFor(summary).key, dice, -total, -(finishedAt ?? 0), seat]] : [],
    ),
  };
}

export function putGame(
  transaction: Writing<'games' | 'summaries'>,
  { record, summary }: StoredGame,
): void {
  put(transaction, 'games', record);
  put(transaction, 'summaries', indexed(summary));
}

export async function removeGame(transaction: Writing<GameStore>, id: IDBValidKey): Promise<void> {
  for (const store of GAME_STORES) {
    await transaction.objectStore(store).delete(id);
  }
}

/** Writes the next revision, unless the stored game is no longer `before`. */
export const saveGame = (before: GameRecord | undefined, after: LoadedGame): Promise<boolean> =>
  write(['games', 'summaries'], async (transaction) => {
    const stored = (await transaction.objectStore('games').get(after.record.id)) as
      Partial<GameRecord> | undefined;
    // A game that was deleted and then restored can reach the same revision by other moves.
    const current =
      !isNewer(stored) && stored?.revision === before?.revision && stored?.log === before?.log;
    if (current) putGame(transaction, storedGameOf(after));
    return current;
  });

/** Rebuilds a game's summary from its log, or quarantines the game if it is damaged. */
export const mendGame = (id: IDBValidKey): Promise<Result<LoadedGame, Absence>> =>
  write([...GAME_STORES, 'aside'], async (transaction) => {
    const stored = await transaction.objectStore('games').get(id);
    if (isNewer(stored)) return notOk('newer');
    const loaded = readGame(stored);
    if (loaded.ok) {
      put(transaction, 'summaries', indexed(summarise(loaded.value)));
      return loaded;
    }
    if (stored) quarantine(transaction, stored, loaded.error);
    await removeGame(transaction, id);
    return notOk(stored || (await isQuarantined(transaction, id)) ? 'damaged' : 'missing');
  });

/** Reads a game, going on from `known` where it can. */
export async function loadGame(
  id: string,
  known?: LoadedGame,
): Promise<Result<LoadedGame, Absence>> {
  const stored = await read(['games'], (transaction) => transaction.objectStore('games').get(id));
  if (isNewer(stored)) return notOk('newer');
  const loaded = readGame(stored, known);
  // On a full disk the mending has to wait, but the answer need not.
  return loaded.ok ? loaded : mendGame(id).catch(() => notOk(stored ? 'damaged' : 'missing'));
}

/** A game's summary, worked out from its log if the stored one will not do. It writes nothing. */
export async function summaryIn(
  transaction: Reading<'games' | 'summaries'>,
  id: IDBValidKey,
): Promise<Summary | undefined> {
  const summary = readSummary(await transaction.objectStore('summaries').get(id));
  if (summary) return summary;
  const loaded = readGame(await transaction.objectStore('games').get(id));
  return loaded.ok ? summarise(loaded.value) : undefined;
}

export async function summariesWithSeed(
  transaction: Reading<'games' | 'summaries'>,
  seed: string,
): Promise<Summary[]> {
  const ids = await transaction.objectStore('summaries').index('seed').getAllKeys(seed);
  const found = await Promise.all(ids.map((id) => summaryIn(transaction, id)));
  return found.filter((game) => game !== undefined);
}

/** Few enough that a move in another tab is not kept waiting. */
const REBUILT_AT_ONCE = 25;

/** Makes summaries again from their logs. A game that cannot be read is quarantined, and left out. */
export async function rebuildSummaries(
  ids: readonly IDBValidKey[],
): Promise<Map<IDBValidKey, Summary>> {
  const rebuilt = new Map<IDBValidKey, Summary>();
  for (let from = 0; from < ids.length; from += REBUILT_AT_ONCE) {
    const some = ids.slice(from, from + REBUILT_AT_ONCE);
    const summariesIn = (
      transaction: Reading<'games' | 'summaries'>,
    ): Promise<(Summary | undefined)[]> =>
      Promise.all(some.map((id) => summaryIn(transaction, id)));
    // On a full disk they are rebuilt only in memory.
    const summaries = await write(['games', 'summaries'], async (transaction) => {
      const made = await summariesIn(transaction);
      for (const summary of made) if (summary) put(transaction, 'summaries', indexed(summary));
      return made;
    }).catch(() => read(['games', 'summaries'], summariesIn));
    for (const [at, id] of some.entries()) {
      const summary = summaries[at];
      if (summary) rebuilt.set(id, summary);
      else await mendGame(id).catch(() => {});
    }
  }
  return rebuilt;
}

/** A damaged or older summary is rebuilt; a newer release's is passed over. */
export async function validSummaries(stored: readonly unknown[]): Promise<Summary[]> {
  const known = stored.filter((record) => !isNewer(record)) as Pick<Summary, 'id'>[];
  const valid = known.map(readSummary);
  const rebuilt = await rebuildSummaries(known.flatMap(({ id }, at) => (valid[at] ? [] : [id])));
  return known.flatMap(({ id }, at) => valid[at] ?? rebuilt.get(id) ?? []);
}

/** The games that an index holds, or holds under some keys. */
export const listSummaries = async (
  index: 'resumeAt' | 'finishedAt' | 'seed',
  key?: string | IDBKeyRange,
): Promise<Summary[]> =>
  validSummaries(
    await read(['summaries'], (transaction) =>
      transaction.objectStore('summaries').index(index).getAll(key),
    ),
  );

/** The games that were finished last, newest first. */
export const lastFinished = async (count: number, within?: IDBKeyRange): Promise<Summary[]> =>
  validSummaries(
    await read(['summaries'], async (transaction) => {
      const index = transaction.objectStore('summaries').index('finishedAt');
      const found: unknown[] = [];
      for await (const { value } of index.iterate(within, 'prev')) {
        if (found.push(value) >= count) break;
      }
      return found;
    }),
  );

/** The last games to be finished before this one was begun, newest first. */
export async function finishedBefore(id: string, count: number): Promise<Summary[]> {
  const [own] = await validSummaries(
    await read(['summaries'], (transaction) => transaction.objectStore('summaries').getAll(id)),
  );
  return lastFinished(count, own && IDBKeyRange.upperBound(own.startedAt, true));
}
