import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { respond, type Reply } from '../tools/serve/respond';
import { INSTALLED, expect, test as plain } from './support/fixtures';
import { button } from './support/play';
import { comeBackTo, visitUntilStored } from './support/releases';

const BASE = '/games/thrice/';
const FOR_EVER = { 'cache-control': 'public, max-age=31536000, immutable' };
const MISSING = { status: 404, headers: FOR_EVER };
const HUNG = new Promise<Reply>(() => {});
const homePage = () => ({
  status: 200,
  headers: { 'content-type': 'text/html' },
  body: readFileSync('build/index.html'),
});

/** A plain file server, which redirects nothing. A test makes it misbehave by setting `alter`. */
const test = plain.extend<{ host: { alter(path: string, reply: Reply): Reply | Promise<Reply> } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from here.
  host: ({}, use) => use({ alter: (_, reply) => reply }),
  server: async ({ host }, use) => {
    const server = createServer(async (request, response) => {
      delete request.headers.accept;
      const reply = await respond('build', BASE, request);
      const { status, headers, body } = await host.alter(request.url!, reply);
      response.writeHead(status, headers).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = async () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}${BASE}`, stop });
    await stop();
  },
});

test.use(INSTALLED);

test('the app is stored though its host misbehaves, and again if it is cleared', async ({
  page,
  host,
}) => {
  const ready = page.getByText('Ready to play offline');
  const askedFor = new Set<string>();
  host.alter = (path, reply) => {
    if (path.endsWith('help.html')) return MISSING;
    if (askedFor.has(path)) return reply;
    askedFor.add(path);
    // The browser may keep either answer for ever.
    if (path.endsWith('.wasm')) return { ...homePage(), headers: FOR_EVER };
    return path.includes('/workers/') ? MISSING : reply;
  };
  await page.goto('./');
  await expect(page.getByText('not saved on this phone yet')).toBeVisible();
  host.alter = (_, reply) => reply;
  await comeBackTo(page);
  await expect(ready).toBeVisible();
  await expect(button(page, /^Update/)).toHaveCount(0);

  await page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n))));
  await visitUntilStored(page);

  // The browser queues every registration behind its look for an update, which now never ends.
  const looking = new Promise<void>((resolve) => {
    host.alter = (path) => {
      if (path.endsWith('service-worker.js')) resolve();
      return HUNG;
    };
  });
  await comeBackTo(page);
  await looking;
  await visitUntilStored(page);
  const wasm = [...askedFor].find((path) => path.endsWith('.wasm'))!;
  expect(await page.evaluate(async (url) => (await fetch(url)).text(), wasm)).toMatch(/^\0asm/);
});

test('a browser without service workers is not told that it needs HTTPS', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('./');
  await expect(page.getByText('This browser cannot keep Thrice')).toBeVisible();
});

test.describe('on a first visit', () => {
  test.use({ serviceWorkers: 'block' });

  test('a screen opens by the name of its file', async ({ page, server }) => {
    await page.goto('./scores.html?a=1#b');
    await expect(page.getByRole('heading', { name: 'High scores' })).toBeVisible();
    await expect(page).toHaveURL(`${server.url}scores?a=1#b`);
  });

  test('a host that answers every path with the home page leaves none blank', async ({
    page,
    host,
    server,
    faults,
  }) => {
    host.alter = (_, reply) => (reply.status === 404 ? homePage() : reply);
    for (const [typed, reached, heading] of [
      ['daily/?a=1#b', 'daily?a=1#b', 'Daily challenge'],
      ['no/such/screen', '', 'Thrice'],
    ]) {
      await page.goto(server.url + typed, { waitUntil: 'commit' });
      await expect(page.getByRole('heading', { name: heading, level: 1 })).toBeVisible();
      await expect(page).toHaveURL(server.url + reached);
    }
    expect(faults.splice(0).join()).not.toContain('Content Security Policy');
  });

  test('a missing script is named, and its 404 is not believed for ever', async ({
    page,
    host,
    faults,
  }) => {
    host.alter = (path, reply) => (path.includes('/entry/app') ? MISSING : reply);
    await page.goto('./');
    await expect(page.getByText('Thrice could not be loaded')).toBeVisible();
    host.alter = (_, reply) => reply;
    await page.goto('./scores', { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { name: 'High scores' })).toBeVisible();
    expect(faults.splice(0).join()).not.toContain('Content Security Policy');
  });

  test('a screen whose file cannot be fetched says so, and opens once it can', async ({
    page,
    context,
  }) => {
    await page.goto('./');
    const settings = page.getByRole('link', { name: 'Settings' });
    await settings.waitFor();
    await context.setOffline(true);
    await settings.click();
    await expect(page.getByText('This page is not on your phone yet')).toBeVisible();
    await button(page, 'Try again').click();
    await expect(page.getByRole('alert')).toContainText('still');
    await context.setOffline(false);
    await button(page, 'Try again').click();
    await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible();
  });
});
