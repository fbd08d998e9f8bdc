import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import type { GameRecord } from '../src/lib/storage/format/game-record';
import { FORMAT } from '../src/lib/storage/format/version';
import { getAll, putRows, rowsOf } from '../tools/browser/database';
import { newSample, rollThese } from '../tools/samples/games';
import { sampleCopy } from '../tools/samples/records';
import { failWrites, limitQuota, loseConnections, watchConnections } from './support/faults';
import { expect, test } from './support/fixtures';
import { follow } from './support/follow';
import { button, die, faces, openBoxes, roll, score, startGame, tab } from './support/play';
import { storeGame } from './support/store';

const rolled = rollThese(newSample(['Ann', 'Ben']), [1, 2, 3, 4, 6]);

const notice = (page: Page) => page.getByRole('alert').filter({ hasText: 'Not saved' });
const continueLinks = (page: Page) => page.getByRole('link', { name: /^Continue/ });
const logs = async (page: Page) => (await getAll<GameRecord>(page, 'games')).map(({ log }) => log);

async function open(page: Page, id: string) {
  await page.goto(`./game?id=${id}`);
  await expect(die(page, 1)).toBeVisible();
  return page;
}

/** Leaving the app makes it try at once, which spares the test the wait for the next try. */
const leaveApp = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function backUpFromNotice(page: Page) {
  const download = page.waitForEvent('download');
  await button(page, 'Back up').click();
  return JSON.parse(await readFile(await (await download).path(), 'utf8'));
}

test('two tabs follow each other, and keep both games if one goes its own way unsaved', async ({
  page,
  context,
}) => {
  const id = await storeGame(page, rolled);
  const [other] = await Promise.all([open(await context.newPage(), id), open(page, id)]);
  await die(page, 2).click();
  await expect(die(other, 2)).toHaveAttribute('aria-pressed', 'true');

  const mend = await failWrites(page);
  await score(page, 'Chance ×2');
  await expect(notice(page)).toBeVisible();
  await score(other, 'Sixes ×1');
  await mend();
  await leaveApp(page);
  await expect(page).toHaveURL(new RegExp(`id=${id}\\.`));
  await expect(tab(page, 'Ann 32')).toBeVisible();
  await expect(tab(other, 'Ann 6')).toBeVisible();
  expect(await logs(page)).toEqual(
    ['s0,f1,6', 's0,m2,16'].map((move) => expect.stringContaining(move)),
  );
});

test('a game that one tab could not save stays deleted when another deletes it', async ({
  page,
  context,
}) => {
  const id = await storeGame(page, rolled);
  const other = await context.newPage();
  await Promise.all([other.goto('./backup'), open(page, id)]);
  const mend = await failWrites(page);
  await score(page, 'Chance ×2');
  await expect(notice(page)).toBeVisible();
  await button(other, 'Delete everything').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(notice(page)).toBeHidden();
  await mend();
  await leaveApp(page);
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
  expect(await logs(page)).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    'Ann',
  );
});

test('with neither storage nor network, play goes on under a notice that covers nothing', async ({
  page,
  context,
  server,
}) => {
  await watchConnections(context);
  await open(page, await storeGame(page, rolled));
  await server.stop();
  await loseConnections(page);
  await die(page, 1).click();
  await expect.poll(() => getAll(page, 'games')).toMatchObject([{ tray: { held: 1 } }]);
  await expect(notice(page)).toBeHidden();

  const mend = await failWrites(page);
  const controls = openBoxes(page).or(button(page, /^(Die|Roll|Score|Hint|Menu)/));
  const places = () =>
    controls.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  await roll(page);
  for (const shape of ['Make this notice small', /^Not saved/]) {
    const cover = button(page, shape);
    await expect(cover).toBeVisible();
    const { x, y, width, height } = (await cover.locator('..').boundingBox())!;
    const covered = before.filter(
      (it) => it.top < y + height && it.left < x + width && it.right > x,
    );
    expect(covered).toEqual([]);
    await expect.poll(places).toEqual(before);
    await cover.click();
  }

  await die(page, 2).click();
  const { games } = await backUpFromNotice(page);
  expect(games).toMatchObject([
    { log: expect.stringMatching(/;r0,1\d{4},1;$/), tray: { held: 3 } },
  ]);
  await mend();
  await leaveApp(page);
  await expect(notice(page)).toBeHidden();
  expect(await getAll(page, 'games')).toEqual(games);
});

test('a first game asks for lasting storage, and outlives a full quota', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !!(sessionStorage.granted = 'yes');
    navigator.storage.persisted = async () => !!sessionStorage.granted;
  });
  const makeRoom = await limitQuota(page, server.url);
  await page.goto('./settings');
  await expect(page.getByText('Mostly')).toBeVisible();
  await follow(page, './');
  await startGame(page, ['Ann']);
  await roll(page);
  await expect(notice(page)).toContainText('storage is full');
  await makeRoom();
  await leaveApp(page);
  await expect(notice(page)).toBeHidden();
  expect(await logs(page)).toEqual([`r0,${(await faces(page)).join('')},0;`]);
  await follow(page, 'settings');
  await expect(page.getByText('Yes', { exact: true })).toBeVisible();
});

test('beside a newer release’s database, a game is played, left, continued and backed up', async ({
  page,
}) => {
  await page.goto('./_app/version.json');
  await page.evaluate(() => new Promise((done) => (indexedDB.open('thrice', 99).onsuccess = done)));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(
    /Saved games cannot be read.*belong to a newer version/s,
  );
  await startGame(page, ['Ann']);
  await roll(page);
  const dice = await faces(page);
  await page.goBack();
  await continueLinks(page).click();
  expect(await faces(page)).toEqual(dice);
  expect((await backUpFromNotice(page)).games).toMatchObject([{ log: `r0,${dice.join('')},0;` }]);
});

test('a damaged game is set aside, a newer one is left, and the others open', async ({ page }) => {
  await storeGame(page, rolled);
  const [damaged, newer] = [sampleCopy(rolled), sampleCopy(rolled)];
  const damagedRecord = { ...damaged.record, log: 'r0,12347,0;' };
  const newerRecord = { ...newer.record, format: FORMAT + 1 };
  await putRows(page, [
    ...rowsOf({ ...damaged, record: damagedRecord }),
    ...rowsOf({ record: newerRecord, summary: { ...newer.summary, format: FORMAT + 1 } }),
  ]);
  await page.reload();
  await expect(page.getByText('1 damaged item set aside')).toBeVisible();
  await expect(page.getByText('1 game from a newer version')).toBeVisible();
  await expect(continueLinks(page)).toHaveCount(1);

  await page.getByRole('link', { name: /^Have a look/ }).click();
  const download = page.waitForEvent('download');
  await button(page, /^Save them to a file/).click();
  const { setAside } = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(setAside.map(({ text }) => JSON.parse(text))).toEqual([damagedRecord, newerRecord]);

  await page.goBack();
  await button(page, 'Got it').click();
  await expect(page.getByText('damaged item')).toBeHidden();

  await follow(page, `game?id=${newerRecord.id}`);
  await expect(page.getByText(/newer (version|release) of Thrice/)).toBeVisible();
  expect(await getAll(page, 'games')).toContainEqual(newerRecord);
  await page.goBack();
  await continueLinks(page).click();
  expect(await faces(page)).toEqual([1, 2, 3, 4, 6]);
});

test('an unexpected error shows a way back, and the game opens afterwards', async ({ page }) => {
  await storeGame(page, rolled);
  await page.reload();
  await expect(continueLinks(page)).toBeVisible();
  // The card cannot be drawn while its boxes cannot be named.
  const setAttribute = await page.evaluateHandle(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (String(value).startsWith('Ones ×1')) throw new Error('No card.');
      setAttribute.call(this, name, value);
    };
    return setAttribute;
  });
  await continueLinks(page).click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await page.evaluate((real) => void (Element.prototype.setAttribute = real), setAttribute);
  await page.getByRole('link', { name: 'Home' }).click();
  await continueLinks(page).click();
  expect(await faces(page)).toEqual([1, 2, 3, 4, 6]);
});
