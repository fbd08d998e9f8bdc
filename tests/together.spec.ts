import { chromium, type Browser, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { decodeQR } from 'qr/decode.js';
import sharp from 'sharp';
import { codeOf } from '../src/lib/features/challenge/link/link';
import { cardTotal } from '../src/lib/rules/card/card';
import { launchOptions, PHONE } from '../tools/browser/launch';
import { newSample, playTurns, sampleSeed } from '../tools/samples/games';
import { sampleCard } from '../tools/samples/shared-cards';
import { filmOf } from './support/camera';
import { playCarelessly } from './support/cards';
import { INSTALLED, expect, test, watchForFaults } from './support/fixtures';
import {
  button,
  endHeading,
  faces,
  openBoxes,
  openMenu,
  playTurn,
  roll,
  scoreButton,
  tab,
  undoButton,
} from './support/play';
import { visitUntilStored } from './support/releases';
import { storeGame } from './support/store';

test.use(INSTALLED);

const CLASSIC = { rules: 'classic', seed: sampleSeed(1) } as const;
const start = (name: string, options = {}) => newSample([name], { ...CLASSIC, ...options });
const linkTo = (...cards) => `./challenge#${codeOf({ ...CLASSIC, cards })}`;

const rows = (page: Page) =>
  page.getByRole('list', { name: 'Totals with the same dice' }).getByRole('listitem');
const linkOn = (page: Page) =>
  page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
const qrCode = (page: Page) => page.getByRole('img', { name: 'QR code of the link' });
const pasteBox = (page: Page) => page.getByRole('textbox', { name: 'Paste a friend’s link' });

async function shareResults(page: Page) {
  await button(page, 'Share results').click();
  const link = await linkOn(page);
  await button(page, 'Close').click();
  return link;
}

/** What a camera would read from the code that is on the screen. */
async function readQrCode(page: Page) {
  const { data, info } = await sharp(await qrCode(page).screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return decodeQR({ ...info, data }, { effort: Infinity, timeLimit: Infinity });
}

async function anotherPhone(browser: Browser, baseURL: string) {
  const context = await browser.newContext({ ...PHONE, baseURL });
  const faults = watchForFaults(context, baseURL);
  const page = await context.newPage();
  await visitUntilStored(page);
  return { page, faults };
}

test('three phones play one invitation with no server, and end with the same standings', async ({
  page: host,
  browser,
  server,
}) => {
  test.slow();
  await visitUntilStored(host);
  const guests = [await anotherPhone(browser, server.url), await anotherPhone(browser, server.url)];
  const phones = [host, ...guests.map(({ page }) => page)];
  await server.stop();

  await host.getByRole('link', { name: 'Play together' }).click();
  await host.getByRole('textbox', { name: 'Your name' }).fill('<b>Ann</b>');
  await expect(host.getByRole('radio', { name: 'Triple' })).toBeChecked();
  await host.getByRole('radio', { name: 'Classic' }).check();
  await button(host, 'Invite').click();
  await expect(qrCode(host)).toBeVisible();
  const invitation = await linkOn(host);
  await guests[0].page.goto(invitation);
  await guests[1].page.goto(invitation.replace('#', '%23'));
  for (const { page } of guests) {
    await expect(page.getByRole('heading', { name: '<b>Ann</b> invites you' })).toBeVisible();
  }

  // Neither guest types a name, so both are Player 1. Each phone fills its boxes in another order.
  const firstRolls = await Promise.all(
    phones.map(async (page, phone) => {
      await button(page, 'Play').click();
      const rolls = [];
      for (let open = 13; open > 0; open--) {
        await roll(page);
        rolls.push(await faces(page));
        await openBoxes(page)
          .nth(Math.floor(((open - 1) * phone) / 2))
          .click();
        await scoreButton(page).click();
        await expect(openBoxes(page)).toHaveCount(0);
      }
      await expect(endHeading(page)).toBeVisible();
      return rolls;
    }),
  );
  expect(firstRolls).toEqual(Array(3).fill(firstRolls[0]));
  const totals = await Promise.all(
    phones.map(async (page) => {
      return Number(await rows(page).filter({ hasText: 'You' }).locator('b').innerText());
    }),
  );

  for (const { page } of guests) {
    await expect(page.getByText('Still to come: <b>Ann</b>')).toBeVisible();
    const link = await shareResults(page);
    await button(host, 'Add cards').click();
    await pasteBox(host).fill(link);
    await button(host, 'Open').click();
    await expect(host.getByRole('dialog')).toHaveCount(0);
  }
  const results = await shareResults(host);
  for (const { page } of guests) await page.goto(results);

  const headings = new Set();
  for (const [phone, page] of phones.entries()) {
    await page.reload();
    await expect(rows(page)).toHaveCount(3);
    const expected = totals.map((total, at) => {
      const name = at === phone ? 'You' : at === 0 ? '<b>Ann</b>' : 'Player 1';
      return `${1 + totals.filter((other) => other > total).length} ${name} ${total}`;
    });
    const shown = (await rows(page).allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());
    expect(shown.sort()).toEqual(expected.sort());
    headings.add(await page.getByRole('heading', { name: /\bwins?\b/ }).innerText());
  }
  expect(headings.size).toBe(1);
  for (const { page, faults } of guests) {
    expect(faults).toEqual([]);
    await page.context().close();
  }
});

test('the camera reads eight cards from codes shown in turn, offline, and is then off', async ({
  browser,
  server,
}, testInfo) => {
  const names = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Zoë'];
  const cards = names.map((name, at) => sampleCard(playTurns(newSample([name])), at + 1));
  const { page: sender } = await anotherPhone(browser, server.url);
  await sender.goto(`./challenge#${codeOf({ rules: 'triple', seed: sampleSeed(1), cards })}`);
  await button(sender, 'Share results').click();
  const texts = [];
  while (texts.length < 3) {
    await button(sender, 'Next code').click();
    texts.push(await readQrCode(sender));
  }
  await sender.context().close();

  const film = testInfo.outputPath('codes.y4m');
  writeFileSync(film, filmOf(texts));
  const { args, ...options } = launchOptions();
  const withCamera = await chromium.launch({
    ...options,
    args: [
      ...args,
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ],
  });
  try {
    const { page, faults } = await anotherPhone(withCamera, server.url);
    await server.stop();
    const streams = await page.evaluateHandle(() => {
      const given: MediaStream[] = [];
      const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      navigator.mediaDevices.getUserMedia = async (wish) => given[given.push(await ask(wish)) - 1];
      return given;
    });
    const cameras = () => streams.evaluate((all) => all.map(({ active }) => active));

    await page.getByRole('link', { name: 'Play together' }).click();
    await button(page, 'Scan a code').waitFor();
    expect(await cameras()).toEqual([]);
    await button(page, 'Scan a code').click();
    await expect(rows(page)).toContainText(names);
    expect(await cameras()).toEqual([false]);
    expect(faults).toEqual([]);
  } finally {
    await withCamera.close();
  }
});

test('with no camera to be had, that is said beside the box for pasting', async ({ page }) => {
  await page.goto('./challenge');
  await button(page, 'Scan a code').click();
  await expect(page.getByRole('alert')).toContainText('Paste the link here instead');
  await pasteBox(page).fill(linkTo(sampleCard(start('Ben'), 2)));
  await button(page, 'Open').click();
  await expect(page.getByRole('heading', { name: 'Ben invites you' })).toBeFocused();
});

test('a friend’s tab fills in step with yours, and the menu shares a game halfway', async ({
  page,
}) => {
  const benAfter = (rounds: number) =>
    tab(page, `Ben ${cardTotal(playTurns(start('Ben'), rounds).game.seats[0].card)}`);
  await page.goto(linkTo(sampleCard(playTurns(start('Ben')), 2)));
  await button(page, 'Play').click();
  await playTurn(page);
  await expect(benAfter(1)).toBeVisible();
  await undoButton(page).click();
  await expect(benAfter(0)).toBeVisible();
  await openBoxes(page).first().click();
  await scoreButton(page).click();

  await benAfter(1).click();
  await expect(page.getByRole('cell', { name: /: \d+, Ben$/ })).toHaveCount(1);
  await roll(page);
  await expect(benAfter(1)).toHaveAttribute('aria-selected', 'false');

  await openMenu(page, 'Share results');
  await page.goto(await linkOn(page));
  await expect(rows(page).filter({ hasText: 'You' })).toContainText('1 of 13 rounds so far');
});

test('a friend’s card is in the review and the head-to-head record, and a conflict is said', async ({
  page,
}) => {
  const id = await storeGame(page, playCarelessly(start('Ann')));
  await page.goto(linkTo(sampleCard(playTurns(start('Ben')), 2)));
  await expect(page.getByRole('heading', { name: 'Ben wins' })).toBeVisible();

  await page.goto(`./review?id=${id}`);
  const partings = page.getByRole('list', { name: 'Where you parted ways' }).getByRole('listitem');
  await expect(partings).toHaveCount(5);
  await expect(partings.first()).toContainText(/You.*Ben/s);

  await page.goto('./statistics');
  await expect(page.getByRole('row', { name: 'Ben 0 0 1' })).toBeVisible();

  await page.goto('./challenge');
  await page.getByRole('link', { name: /^Ben Classic/ }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.goto(linkTo(sampleCard(playCarelessly(start('Ben')), 2)));
  await expect(page.getByRole('alert')).toContainText('Ben: these cards disagree');
});

test('a rematch with other phones begins with a new invitation', async ({ page }) => {
  const challenge = { date: null, rival: null, practice: false };
  await page.goto(
    `./game?id=${await storeGame(page, playCarelessly(start('Ann', { challenge })))}`,
  );
  await button(page, 'Rematch').click();
  await expect(button(page, 'Invite')).toBeVisible();
});

test('a link whose # became %23 opens on a first visit', async ({ page }) => {
  await page.goto(linkTo(sampleCard(start('Ben'), 2)).replace('#', '%23'));
  await expect(page.getByRole('heading', { name: 'Ben invites you' })).toBeVisible();
});

test('a friend whose card you have overtaken is still under way in the standings', async ({
  page,
}) => {
  await page.goto(linkTo(sampleCard(playTurns(start('Ben'), 1), 2)));
  await button(page, 'Play').click();
  await playTurn(page);
  await playTurn(page);
  await button(page, /^Standings/).click();
  await expect(page.getByRole('row', { name: /Ben 1 of 13 rounds so far/ })).toBeVisible();
});
