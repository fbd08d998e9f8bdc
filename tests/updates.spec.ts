import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { copyFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { respond } from '../tools/serve/respond';
import { serveApp } from '../tools/serve/server';
import { INSTALLED, expect, test as plain } from './support/fixtures';
import { button, faces, roll, startGame } from './support/play';
import {
  builtFiles,
  cacheNames,
  comeBackTo,
  expectRelease,
  publish,
  updateButton,
  updateTo,
  visitUntilStored,
} from './support/releases';

test.use(INSTALLED);

const test = plain.extend<{ site: string }>({
  site: async ({ base }, use, info) => {
    const site = info.outputPath('site', base);
    publish(site, 1);
    await use(site);
  },
  server: async ({ site, base }, use) => {
    const server = await serveApp({ root: site, base });
    await use(server);
    await server.stop();
  },
});
test.use({ base: '/thrice/' });

/** Has the page look for an update, and waits for what becomes of it. */
async function fateOfUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const fate = new Promise((resolve) =>
      registration.addEventListener('updatefound', () => {
        const worker = registration.installing!;
        worker.addEventListener('statechange', () => resolve(worker.state));
      }),
    );
    document.dispatchEvent(new Event('visibilitychange'));
    return fate;
  });
}

/** A mark that a reload would wipe. */
const mark = (page: Page) => page.evaluate(() => (document.body.dataset.marked = 'yes'));
const expectNoReload = (page: Page) =>
  expect(page.locator('body')).toHaveAttribute('data-marked', 'yes');

test('a release published in mid-game is offered afterwards, and keeps the game', async ({
  page,
  server,
  site,
}) => {
  await visitUntilStored(page);
  await expect(updateButton(page)).toHaveCount(0);
  await startGame(page, ['Ann', 'Ben']);
  await roll(page);
  await mark(page);

  publish(site, 2);
  expect(await fateOfUpdate(page)).toBe('installed');
  await roll(page);
  const rolled = await faces(page);

  await page.goBack();
  await expect(updateButton(page)).toBeVisible();
  // Now the page is known to have heard of the release, so the game's silence means something.
  await page.goForward();
  expect(await faces(page)).toEqual(rolled);
  await expect(page.getByText(/update|new version/i)).toHaveCount(0);
  await page.goBack();
  await expectNoReload(page);
  // An offer that is ignored is not forced by a reload either.
  await page.reload();
  await expectRelease(page, 1);

  await server.stop();
  await updateTo(page, 2);
  await expect(updateButton(page)).toHaveCount(0);
  await page.getByRole('link', { name: /^Continue/ }).click();
  expect(await faces(page)).toEqual(rolled);
  await page.reload();
  expect(await faces(page)).toEqual(rolled);
});

test('a tab in a game outlives two updates, and still gets its own files offline', async ({
  page,
  context,
  server,
  site,
}) => {
  await visitUntilStored(page);
  await startGame(page);
  await roll(page);
  await mark(page);

  const other = await context.newPage();
  await visitUntilStored(other);
  for (const release of [2, 3]) {
    publish(site, release);
    await updateTo(other, release);
  }
  await server.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  // A hint takes a lazy script, a worker and its weights, none of which this tab has loaded.
  await button(page, 'Hint').click();
  await button(page, 'Show hint').click();
  await expect(button(page, 'More')).toBeVisible();
  const oldFiles = builtFiles()
    .filter((file) => file.includes('/immutable/'))
    .map((file) => file.replace(/[^/]+$/, 'r1-$&'));
  await page.evaluate((files) => Promise.all(files.map((file) => fetch(file))), oldFiles);
  await expectNoReload(page);

  await page.goBack();
  await expect(button(page, 'More')).toBeHidden();
  await expect(page).toHaveURL(/game\?id=/);
  await page.goBack();
  await updateTo(page, 3);
});

test('releases that no tab runs do not pile up', async ({ page, site }) => {
  await visitUntilStored(page);
  for (const release of [2, 3, 4]) {
    publish(site, release);
    await updateTo(page, release);
  }
  await expect
    .poll(() => cacheNames(page))
    .toEqual([expect.stringContaining(' r3-'), expect.stringContaining(' r4-')]);
});

test('going back to an earlier release is an update like any other', async ({
  page,
  server,
  site,
}) => {
  await visitUntilStored(page);
  for (const release of [2, 1]) {
    publish(site, release);
    await updateTo(page, release);
  }
  await server.stop();
  await visitUntilStored(page);
  await expectRelease(page, 1);
});

test('a half-published release is not offered until it is whole', async ({ page, site }) => {
  await visitUntilStored(page);
  const stalePage = `${site}/../help.html`;
  copyFileSync(join(site, 'help.html'), stalePage);
  publish(site, 2);
  copyFileSync(stalePage, join(site, 'help.html'));
  expect(await fateOfUpdate(page)).toBe('redundant');
  await expect(updateButton(page)).toHaveCount(0);
  await expect(page.getByText('Ready to play offline')).toBeVisible();

  publish(site, 2);
  await updateTo(page, 2);
});

test('a first visit that cannot store everything says so, and tries again', async ({
  page,
  site,
}) => {
  rmSync(join(site, 'help.html'));
  await page.goto('./');
  await expect(page.getByText('not saved on this phone yet')).toBeVisible();
  publish(site, 1);
  await comeBackTo(page);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await expect(updateButton(page)).toHaveCount(0);
});

const twoCopies = test.extend({
  // Like GitHub Pages, this host redirects nothing: what it lacks is a 404.
  server: async ({ site }, use) => {
    publish(`${site}/../inner`, 1);
    const host = createServer(async (request, response) => {
      delete request.headers.accept;
      const { status, headers, body } = await (request.url!.startsWith('/inner/')
        ? respond(`${site}/../inner`, '/inner/', request)
        : respond(site, '/', request));
      response.writeHead(status, headers).end(body);
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const stop = async () => host.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${host.address().port}/`, stop });
    await stop();
  },
});

twoCopies('two copies on one origin leave each other alone', async ({ page, server, site }) => {
  await visitUntilStored(page);
  await visitUntilStored(page, './inner/');
  await expect(page).toHaveURL(`${server.url}inner/`);

  await visitUntilStored(page, './no/such/screen');
  await expect(page).toHaveURL(server.url);
  for (const release of [2, 3]) {
    publish(site, release);
    await updateTo(page, release);
  }
  await expect.poll(() => cacheNames(page)).toHaveLength(3);

  await server.stop();
  await visitUntilStored(page, './inner/');
  await expectRelease(page, 1);
});
