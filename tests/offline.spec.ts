import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from '../tools/browser/launch';
import { INSTALLED, expect, test, watchForFaults } from './support/fixtures';
import { faces, roll, startGame } from './support/play';
import { builtFiles, visitUntilStored } from './support/releases';

test.use(INSTALLED);

for (const base of ['/', '/games/thrice/']) {
  test.describe(`at ${base}`, () => {
    test.use({ base });

    test('after one visit, every screen opens with the server stopped', async ({
      page,
      server,
    }) => {
      await visitUntilStored(page);
      await server.stop();
      // The browser's own cache must not be what keeps the app going.
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      const failed: string[] = [];
      page.on('requestfailed', (request) => {
        if (!request.failure()!.errorText.includes('ABORTED')) failed.push(request.url());
      });

      await startGame(page);
      await roll(page);
      const screens = builtFiles().flatMap((file) => /^(?!index)(.*)\.html$/.exec(file)?.[1] ?? []);
      expect(screens).toEqual(expect.arrayContaining(['new', 'game', 'scores', 'help']));
      for (const screen of screens) {
        await page.goto(`./${screen}?a=1`);
        await expect(page.getByRole('heading').first()).toBeAttached();
        await expect(page.getByText('Something went wrong')).toHaveCount(0);
        await expect(page.getByRole('link', { name: 'Daily challenge' })).toHaveCount(0);
      }
      const files = builtFiles().filter((file) => !/^(screenshots\/|service-worker)/.test(file));
      await page.evaluate((files) => Promise.all(files.map((file) => fetch(file))), files);
      expect(failed).toEqual([]);
    });

    test('any spelling of an address leads into the app, offline too', async ({ page, server }) => {
      const tryAll = async () => {
        for (const [typed, reached] of [
          ['index.html?a=1#b', '?a=1#b'],
          ['scores/?a=1#b', 'scores?a=1#b'],
          ['scores.html', 'scores'],
          ['no/such/screen?a=1', ''],
        ]) {
          await page.goto(server.url + typed);
          await expect(page).toHaveURL(server.url + reached);
          await expect(page.getByRole('heading', { name: 'High scores', level: 1 })).toHaveCount(
            Number(reached.startsWith('scores')),
          );
          await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        }
      };
      await visitUntilStored(page);
      await tryAll();
      await server.stop();
      await tryAll();
    });

    test('the browser finds nothing against installing it', async ({ server }) => {
      // A private window, which is what other tests get, can install nothing.
      const context = await chromium.launchPersistentContext(
        // A temporary profile: one among the test's results has paths too long for Windows.
        '',
        launchOptions({ whole: true }),
      );
      try {
        const page = await context.newPage();
        await visitUntilStored(page, server.url);
        const session = await context.newCDPSession(page);
        expect(await session.send('Page.getInstallabilityErrors')).toEqual({
          installabilityErrors: [],
        });
        const { errors, manifest } = await session.send('Page.getAppManifest');
        expect(errors).toEqual([]);
        expect(manifest).toMatchObject({ startUrl: server.url, scope: server.url });
      } finally {
        await context.close();
      }
    });
  });
}

test('every picture in the manifest has the size that it claims', async ({ request }) => {
  const { icons, screenshots = [] } = await (await request.get('manifest.webmanifest')).json();
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = { src: 'icons/apple-180.png', sizes: '180x180' };
  for (const { src, sizes } of [...icons, ...screenshots, apple]) {
    const { width, height, format } = await sharp(await (await request.get(src)).body()).metadata();
    expect(format === 'svg' ? 'any' : `${width}x${height}`, src).toBe(sizes);
  }
});

test('files that were cleared from the phone are stored again', async ({ page, server }) => {
  await visitUntilStored(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n))));
  await visitUntilStored(page);
  await server.stop();
  await page.goto('./scores');
  await expect(page.getByRole('heading', { name: 'High scores' })).toBeVisible();
});

test('the page runs no injected script, and reaches no other origin', async ({ page, faults }) => {
  await page.goto('./');
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const directives: string[] = [];
        addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
          if (directives.push(effectiveDirective) === 4) resolve(directives.sort());
        });
        const script = document.createElement('script');
        script.textContent = 'document.title = "injected"';
        document.body.append(script);
        document.body.insertAdjacentHTML('beforeend', '<b style="color:red" onclick="0"></b>');
        document.querySelector<HTMLElement>('b[onclick]')!.click();
        // The same server, by a name that makes it another origin.
        fetch(`http://localhost:${location.port}/`).catch(() => {});
      }),
  );
  expect(blocked).toEqual(['connect-src', 'script-src-attr', 'script-src-elem', 'style-src-attr']);
  await expect(page).not.toHaveTitle('injected');
  // The watch that every test relies on has noticed too.
  await expect.poll(() => faults.length).toBeGreaterThanOrEqual(4);
  await page.close();
  faults.length = 0;
});

test('over plain HTTP a game is played and kept, and the app says what it lacks', async ({
  server,
}) => {
  const { args, ...options } = launchOptions();
  const mapping = ['--host-resolver-rules=MAP thrice.test 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ ...options, args: [...args, ...mapping] });
  try {
    const url = server.url.replace('127.0.0.1', 'thrice.test');
    const page = await browser.newPage();
    const faults = watchForFaults(page.context(), url);
    await page.goto(`${url}index.html`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expect(page.getByText('This copy needs the internet')).toBeVisible();
    await startGame(page);
    await roll(page);
    const rolled = await faces(page);
    await page.reload();
    expect(await faces(page)).toEqual(rolled);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
