import type { BrowserContext } from '@playwright/test';
import { newSample, send } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { faces } from './support/play';
import { storeGame } from './support/store';

const continueLink = (page) => page.getByRole('link', { name: /^Continue/ });
const rolled = () => send(newSample(['Ann', 'Ben']), { type: 'roll', held: 0 });

/** Runs in the page. Notes what a launch does until the dice are drawn, as `window.launch`. */
function watchLaunch() {
  const done = { addresses: [], reads: [], home: false };
  const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      note(this, ...args);
      return real.apply(this, args);
    };
  };
  // The router writes to the history once for each navigation. Only our own notes keep the address.
  for (const name of ['pushState', 'replaceState']) {
    spy(
      history,
      name,
      (_, __, ___, url) => url instanceof URL && done.addresses.push(url.pathname),
    );
  }
  for (const name of ['get', 'getAll', 'getAllKeys', 'openCursor', 'count']) {
    spy(IDBObjectStore.prototype, name, (store) => done.reads.push(store.name));
    spy(IDBIndex.prototype, name, (index) => done.reads.push(index.name));
  }
  new MutationObserver(() => {
    done.home ||= !!document.querySelector('a[href="./new"]');
    if (document.querySelector('[aria-label^="Die 5"]')) window.launch ??= structuredClone(done);
  }).observe(document, { subtree: true, childList: true, attributes: true });

  window.CloseWatcher = class extends CloseWatcher {
    constructor(options) {
      super(options);
      window.pressAndroidBack = () => this.requestClose();
    }
  };
}

/** Opens the app as its icon does, with the mark that iOS gives an installed app. */
async function tapIcon(context: BrowserContext) {
  const page = await context.newPage();
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.addInitScript(watchLaunch);
  await page.goto('./');
  return page;
}

test('the icon opens the last game in one navigation, with Home one step back', async ({
  page,
  context,
}) => {
  const id = await storeGame(page, rolled());
  await page.goto('./');
  // In a browser tab the app's address is always Home.
  await continueLink(page).click();
  const dice = await faces(page);
  await page.close();

  const app = await tapIcon(context);
  expect(await faces(app)).toEqual(dice);
  const { addresses, reads, home } = await app.evaluate('window.launch');
  expect({ addresses, home }).toEqual({ addresses: ['/game'], home: false });
  expect(reads.filter((store) => store === 'games')).toHaveLength(1);
  expect(reads.length).toBeLessThanOrEqual(6);

  await app.waitForFunction('!!window.pressAndroidBack');
  await expect(app.locator('#svelte-announcer')).toHaveText(/Thrice/);
  await app.evaluate('pressAndroidBack()');
  await expect(continueLink(app)).toBeVisible();
  await app.goForward();
  await expect(app).toHaveURL(`./game?id=${id}`);
  expect(await faces(app)).toEqual(dice);
  await app.goBack();
  await expect(continueLink(app)).toBeVisible();
  await app.close();

  await expect(continueLink(await tapIcon(context))).toBeVisible();
});

test('the chosen look and language hold before any script, and when storage fails', async ({
  page,
}) => {
  await page.goto('./settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByLabel('Language').selectOption('de');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.locator('#shell')).toHaveCount(0);

  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  let sendScripts;
  const held = new Promise((resolve) => (sendScripts = resolve));
  await page.route('**/entry/*.js', (route) => held.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('#shell')).toHaveCSS('background-color', 'rgb(12, 47, 39)');
  sendScripts();
  await expect(page.getByRole('alert')).toContainText('Spiele');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
