import { version } from '$service-worker';
import { pageOf } from './addresses';
import { downloader, type Download } from './download';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: readonly { url: string }[] };

export const SCOPE = self.registration.scope;
/** Every file of this release, relative to the scope. The build writes the list in. */
export const FILES = self.__WB_MANIFEST.map(({ url }) => url);
/** Files in here have their content's hash in their name. */
const HASHED = '_app/immutable/';

// Caches belong to the whole origin, which may hold other copies of the app.
const PREFIX = `thrice ${SCOPE} `;
const CURRENT = PREFIX + version;

/** A stored file of this release. */
export const stored = (file: string): Promise<Response | undefined> =>
  caches.match(SCOPE + file, { cacheName: CURRENT, ignoreVary: true });

/** A hashed file that has not changed since the last release need not be downloaded again. */
async function unchanged(file: string): Promise<Response | undefined> {
  return file.startsWith(HASHED) ? caches.match(SCOPE + file, { ignoreVary: true }) : undefined;
}

async function checkedFile(file: string, download: Download): Promise<Response> {
  const response = await download(SCOPE + file);
  const text = await response.clone().text();
  if (pageOf(file) === undefined) {
    // Some hosts answer for a missing file with their home page, and a hotspot with its own.
    const type = response.headers.get('content-type');
    if (type?.includes('html') || /^\s*<(!doctype )?html/i.test(text)) {
      throw new Error(`${file} is missing from the server.`);
    }
  } else {
    // While a release is being published, a host can mix its files with those of the last one.
    const needs = text.match(new RegExp(`${HASHED}[\\w./-]+`, 'g'));
    if (!needs?.every((need) => FILES.includes(need))) {
      throw new Error(`${file} belongs to another release.`);
    }
  }
  return response;
}

/** Keeps every file that arrives, even if others do not. */
async function storeMissing(files: readonly string[], download: Download): Promise<void> {
  const cache = await caches.open(CURRENT);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const storing = files
    .filter((file) => !present.has(SCOPE + file))
    .map(async (file) =>
      cache.put(SCOPE + file, (await unchanged(file)) ?? (await checkedFile(file, download))),
    );
  await Promise.allSettled(storing);
  await Promise.all(storing);
}

/** Stores whatever this release lacks. Rejects unless the release is then whole. */
export async function storeRelease(): Promise<void> {
  // The browser's own cache saves fetching the hashed files that the page has loaded. But it may
  // hold a 404 for ever, so whatever fails is asked of the host itself, with the unhashed files.
  const hashed = FILES.filter((file) => file.startsWith(HASHED));
  await storeMissing(hashed, downloader('default')).catch(() => undefined);
  await storeMissing(FILES, downloader('reload'));
}

export async function deleteOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== CURRENT,
  );
  // One of those caches is then the next release.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
