import { linkMeant, pageMeant, pageOf } from './addresses';
import { deleteOtherReleases, FILES, SCOPE, stored, storeRelease } from './releases';

declare const self: ServiceWorkerGlobalScope;

const PAGES = FILES.flatMap((file) => pageOf(file) ?? []);
/** How long a poor connection may keep a mistyped address waiting. */
const PATIENCE_MS = 3000;

async function serveFile(file: string, request: Request): Promise<Response> {
  return (await stored(file).catch(() => undefined)) ?? fetch(request);
}

/** The server is asked first, since another site, or another copy of the app, may live there. */
async function serveUnknownPath(request: Request): Promise<Response> {
  const response = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  const found = response && response.status !== 404 && response.status < 500;
  return found ? response : Response.redirect(SCOPE);
}

self.addEventListener('install', (event) => event.waitUntil(storeRelease()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Pages of every earlier release send these messages too, so they cannot change.
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
  if (event.data !== 'prepare') return;
  // A hard reload leaves a page without its worker, and anything on the origin can clear a cache.
  event.waitUntil(
    self.clients
      .claim()
      .then(storeRelease)
      .then(
        () => event.source?.postMessage('ready'),
        () => event.source?.postMessage('failed'),
      )
      .then(deleteOtherReleases),
  );
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search, hash } = new URL(request.url);
  const address = origin + pathname;
  if (request.method !== 'GET' || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length);
  const navigating = request.mode === 'navigate';
  const page = pageMeant(path, PAGES);
  const link = linkMeant(path);

  if (page === path) {
    event.respondWith(serveFile(`${page || 'index'}.html`, request));
  } else if (page !== undefined && navigating) {
    event.respondWith(Response.redirect(SCOPE + page + search + hash));
  } else if (link && navigating) {
    event.respondWith(Response.redirect(SCOPE + link));
  } else if (FILES.includes(path)) {
    event.respondWith(serveFile(path, request));
  } else if (navigating) {
    event.respondWith(serveUnknownPath(request));
  }
});
