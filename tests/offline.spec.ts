import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/browser/launch';
import { expect, INSTALLED, test, watchForFaults } from './support/fixtures';
import { faces, roll, startGame } from './support/play';
import { builtFiles, visitUntilStored } from './support/releases';

// The root of a host is the easier case, and every other test runs there.
test.use({ base: '/games/thrice/' });

test.extend(INSTALLED)(
  'after one visit, the whole app works with the server stopped',
  async ({ page, server }) => {
    await visitUntilStored(page);
    await server.stop();
    // The browser's own cache must not be what keeps the app going.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

    await startGame(page);
    await roll(page);
    const files = builtFiles().filter((file) => !/^(screenshots\/|service-worker)/.test(file));
    const screens = files.flatMap((file) => /^(?!index)(.*)\.html$/.exec(file)?.[1] ?? []);
    expect(screens).toEqual(expect.arrayContaining(['new', 'game', 'scores', 'help']));
    const missing = await page.evaluate(
      (all) => Promise.all(all.map((one) => fetch(one).then(({ ok }) => (ok ? [] : one)))),
      [...files, ...screens],
    );
    expect(missing.flat()).toEqual([]);

    for (const [typed, reached, heading] of [
      ['scores/?a=1#b', 'scores?a=1#b', 'Records'],
      ['no/such/screen?a=1', '', 'Thrice'],
    ]) {
      await page.goto(server.url + typed);
      await expect(page).toHaveURL(server.url + reached);
      await expect(page.getByRole('heading', { name: heading, level: 1 })).toBeVisible();
    }
  },
);

test('the browser finds nothing against installing it', async ({ server }) => {
  // A private window, which is what other tests get, can install nothing.
  const context = await chromium.launchPersistentContext(
    // A temporary profile: one among the test's results has paths too long for Windows.
    '',
    { ...launchOptions({ whole: true }), serviceWorkers: 'block' },
  );
  try {
    const page = await context.newPage();
    await page.goto(server.url);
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
