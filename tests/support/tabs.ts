import 'fake-indexeddb/auto';
import { decodeBuffer } from 'encoding-sniffer';
import { IDBFactory } from 'fake-indexeddb';
import { get, type Readable } from 'svelte/store';
import { vi } from 'vitest';

// For unit tests: the app's own stores, loaded once for each tab, over one fake IndexedDB.

interface Ear {
  asleep: boolean;
  hear?: (event: { data: unknown }) => void;
}

let ears: Ear[] = [];

/** An empty database, and no tabs. Timers are fake; IndexedDB's own scheduling is not. */
export function newDevice() {
  ears = [];
  vi.restoreAllMocks();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.clearAllTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', emptyLocalStorage());
  vi.stubGlobal('FileReader', NodeFileReader);
}

/** Node has none. backup.spec.ts tries the browser's own. */
class NodeFileReader {
  result = '';
  onload = () => {};
  async readAsText(file: Blob, defaultEncoding: string) {
    const bytes = Buffer.from(await file.arrayBuffer());
    this.result = decodeBuffer(bytes, { defaultEncoding, maxBytes: 3 });
    this.onload();
  }
}

function emptyLocalStorage() {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (at: number) => [...items.keys()][at] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

export async function openTab() {
  const document = Object.assign(new EventTarget(), { hidden: false });
  const ear: Ear = { asleep: false };
  const neighbours = ears;
  neighbours.push(ear);
  vi.resetModules();
  await import('../../tools/messages/english');
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      addEventListener(_: string, hear: Ear['hear']) {
        ear.hear = hear;
      }
      postMessage(data: unknown) {
        for (const other of neighbours) {
          if (other !== ear && !other.asleep) setImmediate(() => other.hear?.({ data }));
        }
      }
    },
  );
  const database = await import('../../src/lib/storage/database');
  return {
    ...database,
    read: (work) => database.read(database.STORES, work),
    write: (work) => database.write(database.STORES, work),
    ...(await import('../../src/lib/storage/high-scores')),
    ...(await import('../../src/lib/storage/reviews')),
    ...(await import('../../src/lib/state/live-reading')),
    ...(await import('../../src/lib/state/backup')),
    ...(await import('../../src/lib/state/high-scores')),
    ...(await import('../../src/lib/state/restoring')),
    ...(await import('../../src/lib/state/tabs')),
    ...(await import('../../src/lib/state/challenges')),
    ...(await import('../../src/lib/state/deleting')),
    ...(await import('../../src/lib/state/games')),
    ...(await import('../../src/lib/state/renaming')),
    ...(await import('../../src/lib/state/unsaved')),
    ...(await import('../../src/lib/state/session')),
    ...(await import('../../src/lib/state/settings')),
    ...(await import('../../src/lib/state/quarantine')),
    ...(await import('../../src/lib/state/copies')),
    sleep: () => void (ear.asleep = true),
    wake() {
      ear.asleep = false;
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

/** Lets the database and the messages between tabs run for this many turns of the event loop. */
export async function settle(turns = 200) {
  for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
}

/** The first value of a store that is null while it loads. */
export async function loaded<T>(store: Readable<T | null>) {
  let stop = () => {};
  const value = await new Promise<T>((resolve) => {
    stop = store.subscribe((now) => now !== null && resolve(now));
  });
  stop();
  return value;
}

/** Opens a game as its screen does. `now()` is what the screen shows. */
export async function openGame(tab: Tab, id: string) {
  const session = tab.openSession(id);
  let close = () => {};
  await new Promise<void>((resolve) => {
    close = session.subscribe(({ status }) => status !== 'loading' && resolve());
  });
  const now = () => {
    const state = get(session);
    if (state.status !== 'ready') throw new Error(`The game is ${state.status}.`);
    return state;
  };
  return { ...session, now, close, status: () => get(session).status };
}

/** Makes every write fail while `failing()` says so. */
export function failWrites(failing: () => boolean, name = 'QuotaExceededError') {
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    ...parameters
  ) {
    if (failing()) throw new DOMException('The test says so.', name);
    return put.apply(this, parameters);
  });
}
