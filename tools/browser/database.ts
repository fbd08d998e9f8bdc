import type { Page } from '@playwright/test';
import { DATABASE_NAME, type StoreName } from '../../src/lib/storage/database';
import { indexed, type StoredGame } from '../../src/lib/storage/games';

/** A record for a store, with its key if the store needs one. */
export type Row = readonly [store: StoreName, value: unknown, key?: IDBValidKey];

export const rowsOf = ({ record, summary }: StoredGame): Row[] => [
  ['games', record],
  ['summaries', indexed(summary)],
];

/** Waits until the app, open in this page, has made its database. */
export async function databaseMade(page: Page): Promise<void> {
  const made = (): Promise<boolean> =>
    page.evaluate(
      async (name) => (await indexedDB.databases()).some((found) => found.name === name),
      DATABASE_NAME,
    );
  for (let tries = 0; !(await made()); tries++) {
    if (tries > 500) throw new Error(`The app at ${page.url()} has not opened its database.`);
    await page.waitForTimeout(20);
  }
}

/** Writes straight into the app's database, after emptying any stores named, and tells no tab. */
export async function putRows(
  page: Page,
  rows: readonly Row[],
  emptied: readonly StoreName[] = [],
): Promise<void> {
  await databaseMade(page);
  await page.evaluate(
    ([name, json, stores]) =>
      new Promise<void>((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const database = opening.result;
          const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
          for (const store of stores) transaction.objectStore(store).clear();
          for (const [store, value, key] of JSON.parse(json) as Row[]) {
            transaction.objectStore(store).put(value, key);
          }
          transaction.oncomplete = () => resolve();
          transaction.onabort = () => reject(transaction.error);
          database.close();
        };
      }),
    // As one string: Playwright is slow to pass many small objects.
    [DATABASE_NAME, JSON.stringify(rows), emptied] as const,
  );
}

export async function getAll<T>(page: Page, store: StoreName): Promise<T[]> {
  await databaseMade(page);
  const json = await page.evaluate(
    ([name, storeName]) =>
      new Promise<string>((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const request = opening.result.transaction(storeName).objectStore(storeName).getAll();
          request.onsuccess = () => resolve(JSON.stringify(request.result));
          request.onerror = () => reject(request.error);
          opening.result.close();
        };
      }),
    [DATABASE_NAME, store] as const,
  );
  return JSON.parse(json) as T[];
}
