import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';

export const DATABASE_NAME = 'thrice';

export const STORES = ['games', 'summaries', 'settings', 'challenges', 'aside', 'reviews'] as const;
export type StoreName = (typeof STORES)[number];

/** What comes out of a store is unknown until it has been checked. */
type Schema = Record<StoreName, { key: IDBValidKey; value: unknown; indexes: Indexes }>;
type Indexes = Record<'format' | 'resumeAt' | 'finishedAt' | 'seed' | 'ranks', IDBValidKey>;

type Database = IDBPDatabase<Schema>;
type Upgrading = IDBPTransaction<Schema, StoreName[], 'versionchange'>;
type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<Schema, StoreName[], StoreName, Mode>;

/** A transaction that has at least these stores, so the compiler finds one that was not named. */
export interface Reading<Name extends StoreName> {
  readonly objectStore: (name: Name) => Store<'readonly' | 'readwrite'>;
}

export interface Writing<Name extends StoreName> {
  readonly objectStore: (name: Name) => Store<'readwrite'>;
}

/** Step n takes the database from version n to n + 1. Add steps; never change one that has shipped. */
const UPGRADES: readonly ((database: Database, transaction: Upgrading) => unknown)[] = [
  (database) => {
    database.createObjectStore('games', { keyPath: 'id' }).createIndex('format', 'format');
    const summaries = database.createObjectStore('summaries', { keyPath: 'id' });
    for (const name of ['resumeAt', 'finishedAt', 'seed', 'ranks'] as const) {
      summaries.createIndex(name, name, { multiEntry: name === 'ranks' });
    }
    database.createObjectStore('settings');
    database.createObjectStore('aside', { autoIncrement: true });
    database.createObjectStore('reviews');
  },
  async (database, transaction) => {
    transaction.objectStore('summaries').createIndex('format', 'format');
    const challenges = database.createObjectStore('challenges');
    const cards = IDBKeyRange.bound(['cards'], ['cards', []]);
    for await (const cursor of transaction.objectStore('settings').iterate(cards)) {
      await challenges.put(cursor.value, (cursor.key as string[]).slice(1));
      await cursor.delete();
    }
  },
];

/** How long a player is kept waiting for storage that neither answers nor fails. */
const PATIENCE_MS = 4000;

const ignore = (): void => {};

const stalled = (): DOMException => new DOMException('Storage does not answer.', 'TimeoutError');

function abort(transaction?: Pick<IDBTransaction, 'abort'>): void {
  try {
    transaction?.abort();
  } catch {
    // It had ended already.
  }
}

let connection: Promise<Database> | undefined;

/** Closing waits for the transactions under way, so it harms none of them. */
function disconnect(): void {
  connection?.then((database) => database.close(), ignore);
  connection = undefined;
}

function open(): Promise<Database> {
  /** Why an upgrade failed. The opening itself says only that it was aborted. */
  let cause: unknown;
  return openDB<Schema>(DATABASE_NAME, UPGRADES.length, {
    async upgrade(database, from, _, transaction) {
      transaction.done.catch(() => (cause = transaction.error ?? cause));
      try {
        for (const step of UPGRADES.slice(from)) await step(database, transaction);
      } catch (error) {
        cause ??= error;
        // Half an upgrade must not be kept. The opening fails, and is tried again.
        abort(transaction);
      }
    },
    // Never stand in the way of a newer release.
    blocking: disconnect,
  }).catch((error: unknown) => Promise.reject(cause ?? error));
}

async function attempt<T>(
  mode: IDBTransactionMode,
  stores: readonly StoreName[],
  work: (transaction: Writing<StoreName>) => Promise<T>,
  patience: number,
): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let transaction: IDBPTransaction<Schema, StoreName[], 'readwrite'> | undefined;
  const deadline = (wait: number): Promise<never> =>
    new Promise((_, reject) => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(stalled()), wait);
    });
  let used: Promise<Database> | undefined;
  try {
    used = connection ??= open();
    const database = await Promise.race([used, deadline(PATIENCE_MS)]);
    transaction = database.transaction([...stores], mode as 'readwrite');
    transaction.done.catch(ignore);
    const finished = Promise.all([work(transaction), transaction.done]);
    return (await Promise.race([finished, deadline(patience)]))[0];
  } catch (error) {
    const failure = transaction?.error ?? error;
    abort(transaction);
    // Another attempt may have opened a new connection already.
    if (used === connection) disconnect();
    throw failure;
  } finally {
    clearTimeout(timer);
  }
}

/** Safari loses its connection in the background, so a failure gets a second try on a new one. */
const transact: typeof attempt = (...request) =>
  attempt(...request).catch((error: unknown) => {
    if ((error as Error | null)?.name === 'TimeoutError') throw error;
    return attempt(...request);
  });

export const read = <Name extends StoreName, T>(
  stores: readonly Name[],
  work: (transaction: Reading<NoInfer<Name>>) => Promise<T>,
  patience = PATIENCE_MS,
): Promise<T> => transact('readonly', stores, work, patience);

/** All of `work` is written, or none. It may run twice, and may await nothing but its transaction. */
export const write = <Name extends StoreName, T>(
  stores: readonly Name[],
  work: (transaction: Writing<NoInfer<Name>>) => Promise<T>,
  patience = PATIENCE_MS,
): Promise<T> => transact('readwrite', stores, work, patience);

/** For work on every stored game, which takes longer the more there are. */
export const LONG_PATIENCE_MS = 600_000;

/** Queues a write without waiting for it. If it fails, so does its transaction. */
export function put<Name extends StoreName>(
  transaction: Writing<NoInfer<Name>>,
  store: Name,
  value: unknown,
  key?: IDBValidKey,
): void {
  transaction.objectStore(store).put(value, key).catch(ignore);
}
