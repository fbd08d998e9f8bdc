import type { BrowserContext, Page } from '@playwright/test';

// Makes the browser's own storage fail, from outside the app.

/** Chromium's real quota. It notes the free space when a site first writes, so start small. */
export async function limitQuota(page: Page, url: string) {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(url).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

/** Aborts every writing transaction of one tab, until the function that is returned is called. */
export async function failWrites(page: Page) {
  const original = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    return put;
  });
  return () => page.evaluate((put) => void (IDBObjectStore.prototype.put = put), original);
}

/** Notes each connection that a page opens, so that `loseConnections` can close them. */
export const watchConnections = (context: BrowserContext) =>
  context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parameters) {
      addEventListener('lose-connections', () => this.close(), { once: true });
      return transaction.apply(this, parameters);
    };
  });

export const loseConnections = (page: Page) =>
  page.evaluate(() => dispatchEvent(new Event('lose-connections')));

/** Makes every write wait, until the function that is returned is called. */
export async function stallWrites(page: Page) {
  const stall = await page.evaluateHandle(async () => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const stores = [...opening.result.objectStoreNames];
    const store = opening.result.transaction(stores, 'readwrite').objectStore(stores[0]);
    const state = { over: false };
    const keepBusy = () => state.over || (store.count().onsuccess = keepBusy);
    keepBusy();
    return state;
  });
  return () => stall.evaluate((state) => void (state.over = true));
}
