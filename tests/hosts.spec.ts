import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { respond, type Reply } from '../tools/serve/respond';
import { INSTALLED, expect, ONLINE_ONLY, test as plain } from './support/fixtures';
import { button } from './support/play';
import { visitUntilStored } from './support/releases';

test.use(INSTALLED);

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

/** Answers the first request for such a file badly, and every later one well. */
function atFirst(file: RegExp, bad: Reply | Promise<Reply>) {
  let answered = false;
  return (path: string, reply: Reply) => {
    if (answered || !file.test(path)) return reply;
    answered = true;
    return bad;
  };
}

for (const [what, bad] of Object.entries({
  'a 404 that may be kept for ever': () => MISSING,
  'a page in place of a file': () => ({ ...homePage(), headers: FOR_EVER }),
  'a file that never comes': () => HUNG,
})) {
  test(`${what} does not block the install`, async ({ page, host, server }) => {
    // Longer than the worker's own wait for a silent host.
    const ready = expect.configure({ timeout: 40_000 });
    host.alter = atFirst(/\.wasm$/, bad());
    const asked = new Promise<string>((resolve) =>
      page
        .context()
        .on('request', (request) => request.url().endsWith('.wasm') && resolve(request.url())),
    );
    await page.goto('./');
    await ready(page.getByText('Ready to play offline')).toBeVisible();
    await server.stop();
    const text = await page.evaluate(async (url) => (await fetch(url)).text(), await asked);
    expect(text.slice(0, 4)).toBe('\0asm');
  });
}

test('a stored app is ready though its host hangs', async ({ page, host }) => {
  await visitUntilStored(page);
  const looking = new Promise<void>((resolve) => {
    host.alter = (path) => {
      if (path.endsWith('service-worker.js')) resolve();
      return HUNG;
    };
  });
  await visitUntilStored(page);
  // The browser now queues every registration behind its look for an update.
  await looking;
  await visitUntilStored(page);
});

test('a browser without service workers is not told that it needs HTTPS', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('./');
  await expect(page.getByText('This browser cannot keep Thrice')).toBeVisible();
});

test.describe('on a first visit', () => {
  test.use(ONLINE_ONLY);

  test('a screen opens by the name of its file', async ({ page, server }) => {
    await page.goto('./index.html?a=1#b');
    await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
    await expect(page).toHaveURL(`${server.url}?a=1#b`);
    await page.goto('./scores.html');
    await expect(page.getByRole('heading', { name: 'High scores' })).toBeVisible();
    await expect(page).toHaveURL(`${server.url}scores`);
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
    const statistics = page.getByRole('link', { name: 'Statistics' });
    await statistics.waitFor();
    await context.setOffline(true);
    await statistics.click();
    await expect(page.getByText('This page is not on your phone yet')).toBeVisible();
    await button(page, 'Try again').click();
    await expect(page.getByRole('alert')).toContainText('still');
    await context.setOffline(false);
    await button(page, 'Try again').click();
    await expect(page.getByRole('heading', { name: 'Statistics', level: 1 })).toBeVisible();
  });
});
