import type { Page } from '@playwright/test';
import { DATABASE_NAME } from '../../src/lib/storage/database';
import { databaseMade } from '../../tools/browser/database';

/** Runs the app in a profile of its own, and describes the database that it makes. */
async function readSchema(page: Page, home: string) {
  const context = await page.context().browser()!.newContext({ serviceWorkers: 'block' });
  const app = await context.newPage();
  await app.goto(home);
  await databaseMade(app);
  const schema = await app.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const { version, objectStoreNames } = opening.result;
    const stores = [...objectStoreNames].map((name) => {
      const store = opening.result.transaction(name).objectStore(name);
      const indexes = [...store.indexNames].map((name) => {
        const { keyPath, multiEntry, unique } = store.index(name);
        return { name, keyPath, multiEntry, unique };
      });
      return { name, keyPath: store.keyPath, autoIncrement: store.autoIncrement, indexes };
    });
    return { name, version, stores };
  }, DATABASE_NAME);
  await context.close();
  return schema;
}

let schema: Awaited<ReturnType<typeof readSchema>> | undefined;

/**
 * Gives a new page the app's empty database without running the app, which is the slow part of a
 * short test. The page is left at the home screen's address, so a reload starts the app.
 */
export async function makeEmptyDatabase(page: Page) {
  await page.goto('./_app/version.json');
  const home = new URL('..', page.url()).href;
  schema ??= await readSchema(page, home);
  await page.evaluate(
    async ([{ name, version, stores }, home]) => {
      history.replaceState(null, '', home);
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const { name, indexes, ...options } of stores) {
          const store = opening.result.createObjectStore(name, options);
          for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    [schema, home] as const,
  );
}
