import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { respond } from '../tools/serve/respond';
import { serveApp } from '../tools/serve/server';
import { expect, INSTALLED, test as plain } from './support/fixtures';
import { faces, roll, startGame } from './support/play';
import {
  cacheNames,
  expectRelease,
  publish,
  updateButton,
  updateTo,
  visitUntilStored,
} from './support/releases';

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
test.use({ ...INSTALLED, base: '/thrice/' });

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

test('a release is offered once it is whole, never in mid-game, and keeps the game', async ({
  page,
  context,
  server,
  site,
}) => {
  await visitUntilStored(page);
  await expect(updateButton(page)).toHaveCount(0);
  await startGame(page);
  await mark(page);

  const stalePage = `${site}/../help.html`;
  copyFileSync(join(site, 'help.html'), stalePage);
  publish(site, 2);
  const newPage = readFileSync(join(site, 'help.html'));
  copyFileSync(stalePage, join(site, 'help.html'));
  expect(await fateOfUpdate(page)).toBe('redundant');
  writeFileSync(join(site, 'help.html'), newPage);
  expect(await fateOfUpdate(page)).toBe('installed');
  await roll(page);
  const rolled = await faces(page);

  // An offer that is ignored is not forced by opening the app again.
  const other = await context.newPage();
  await visitUntilStored(other);
  await expect(updateButton(other)).toBeVisible();
  await expectRelease(other, 1);
  await expect(updateButton(page)).toHaveCount(0);

  await server.stop();
  await updateTo(other, 2);
  await expect(updateButton(other)).toHaveCount(0);
  await expect.poll(() => cacheNames(other)).toEqual([expect.stringContaining(' r2-')]);

  // The tab that was left on the old release says to update, and has lost nothing.
  await expect(updateButton(page)).toBeVisible();
  await expectNoReload(page);
  await updateButton(page).click();
  await expectRelease(page, 2);
  expect(await faces(page)).toEqual(rolled);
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

twoCopies(
  'going back a release is an update, which leaves another copy on the origin alone',
  async ({ page, server, site }) => {
    publish(site, 2);
    await visitUntilStored(page);
    await visitUntilStored(page, './inner/');
    await expect(page).toHaveURL(`${server.url}inner/`);

    await visitUntilStored(page, './no/such/screen');
    await expect(page).toHaveURL(server.url);
    publish(site, 1);
    await updateTo(page, 1);
    await expect.poll(() => cacheNames(page)).toHaveLength(2);

    await server.stop();
    await visitUntilStored(page, './inner/');
  },
);
