import { chromium, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { decodeQR } from 'qr/decode.js';
import sharp from 'sharp';
import { codeOf } from '../src/lib/features/challenge/link/link';
import { cardTotal } from '../src/lib/rules/card/card';
import { launchOptions } from '../tools/browser/launch';
import { newSample, playTurns, sampleSeed, send } from '../tools/samples/games';
import { sampleCard } from '../tools/samples/shared-cards';
import { filmOf } from './support/camera';
import { playCarelessly } from './support/cards';
import { expect, INSTALLED, test } from './support/fixtures';
import { challengeResults, itemsOf } from './support/lists';
import { addCards, anotherPhone, linkOn, nameField, sendCards } from './support/phones';
import {
  button,
  endHeading,
  faces,
  openMenu,
  playTurn,
  roll,
  score,
  tab,
  undoButton,
} from './support/play';
import { visitUntilStored } from './support/releases';
import { storeGame } from './support/store';

const CLASSIC = { rules: 'classic', seed: sampleSeed(1) } as const;
const start = (name: string, options = {}) => newSample([name], { ...CLASSIC, ...options });
const linkTo = (...cards) => `./challenge#${codeOf({ ...CLASSIC, cards })}`;

const qrCode = (page: Page) => page.getByRole('img', { name: 'QR code of the link' });

/** What a camera would read from the code that is on the screen. */
async function readQrCode(page: Page) {
  const { data, info } = await sharp(await qrCode(page).screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return decodeQR({ ...info, data }, { effort: Infinity, timeLimit: Infinity });
}

test.describe('with no server', () => {
  test.use(INSTALLED);

  test('two phones play one invitation, gather a third card, and end with the same standings', async ({
    page: host,
    browser,
    server,
  }) => {
    await visitUntilStored(host);
    const { page: guest, faults } = await anotherPhone(browser, server.url);
    await server.stop();

    await host.getByRole('link', { name: 'Play together' }).click();
    await host.getByRole('textbox', { name: 'Your name' }).fill('<b>Ann</b>');
    await expect(host.getByRole('radio', { name: 'Triple' })).toBeChecked();
    await host.getByRole('radio', { name: 'Classic' }).check();
    await button(host, 'Invite').click();
    await expect(qrCode(host)).toBeVisible();
    const invitation = await linkOn(host);
    await guest.goto(invitation.replace('#', '%23'));
    await expect(guest.getByRole('heading', { name: '<b>Ann</b> invites you' })).toBeVisible();

    // The host takes Chance and the guest takes Ones, which can score no more than that.
    const [dice, guestsDice] = await Promise.all(
      [host, guest].map(async (page) => {
        await button(page, 'Play').click();
        await roll(page);
        const rolled = await faces(page);
        await score(page, page === host ? 'Chance' : 'Ones');
        await openMenu(page, 'Finish now');
        await expect(endHeading(page)).toBeVisible();
        return rolled;
      }),
    );
    expect(guestsDice).toEqual(dice);
    await expect(guest.getByRole('heading', { name: 'Waiting for <b>Ann</b>' })).toBeVisible();

    const setup = { ...CLASSIC, seed: /classic\.(\w+)/.exec(invitation)![1] };
    const cleo = send(playCarelessly(newSample(['Cleo'], setup), 1), { type: 'finish-early' });
    for (const link of [
      await sendCards(guest, /^Send to/, 'Ben'),
      codeOf({ ...setup, cards: [sampleCard(cleo, 3)] }),
    ]) {
      await addCards(host, link);
    }
    await guest.goto(await sendCards(host, /^Send to/));

    const [chance, ones] = [dice.reduce((a, b) => a + b), dice.filter((face) => face === 1).length];
    for (const [page, ann, other] of [
      [host, 'You', 'Ben'],
      [guest, '<b>Ann</b>', 'You'],
    ] as const) {
      await expect(challengeResults(page)).toHaveCount(3);
      for (const [name, total] of [
        [ann, chance],
        [other, ones],
        ['Cleo', ones],
      ]) {
        const rank = total === chance ? 1 : 2;
        await expect(challengeResults(page).filter({ hasText: name })).toHaveText(
          new RegExp(`^\\s*${rank}\\s.*\\s${total} Stopped`, 's'),
        );
      }
      await expect(
        page.getByRole('heading', { name: /<b>Ann<\/b>.* (beats|win)\b/ }),
      ).toBeVisible();
    }
    expect(faults).toEqual([]);
    await guest.context().close();
  });

  test('the camera reads eight cards from codes shown in turn, and is then off', async ({
    browser,
    server,
  }, testInfo) => {
    const names = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Zoë'];
    const cards = names.map((name, at) => sampleCard(playTurns(newSample([name])), at + 1));
    const sender = await browser.newPage({ baseURL: server.url, serviceWorkers: 'block' });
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
        navigator.mediaDevices.getUserMedia = async (wish) =>
          given[given.push(await ask(wish)) - 1];
        return given;
      });
      const cameras = () => streams.evaluate((all) => all.map(({ active }) => active));

      await page.getByRole('link', { name: 'Play together' }).click();
      await button(page, 'Scan a code').waitFor();
      expect(await cameras()).toEqual([]);
      await button(page, 'Scan a code').click();
      await expect(challengeResults(page)).toContainText(names);
      expect(await cameras()).toEqual([false]);
      expect(faults).toEqual([]);
    } finally {
      await withCamera.close();
    }
  });
});

test('a rival’s box is shown once Undo cannot reach yours, and a game can be shared halfway', async ({
  page,
}) => {
  const ben = playTurns(start('Ben'), 1);
  const bensTab = tab(page, `Ben ${cardTotal(ben.game.seats[0].card)}`);
  await page.goto(linkTo(sampleCard(ben, 2)));
  await button(page, 'Play').click();
  await playTurn(page);
  await expect(undoButton(page)).toBeEnabled();
  await expect(tab(page, 'Ben 0')).toBeVisible();
  await roll(page);

  await bensTab.click();
  await expect(page.getByRole('cell', { name: /: \d+, Ben$/ })).toHaveCount(1);
  await roll(page);
  await expect(bensTab).toHaveAttribute('aria-selected', 'false');
  await score(page);
  await roll(page);
  await button(page, /^Standings/).click();
  await expect(page.getByRole('row', { name: /Ben 1 of 13 rounds so far/ })).toBeVisible();
  await button(page, 'Close').click();

  await openMenu(page, 'Share results');
  await nameField(page).fill('Ann');
  await button(page, 'Continue').click();
  await page.goto(await linkOn(page));
  await expect(challengeResults(page).filter({ hasText: 'You' })).toContainText(
    '2 of 13 rounds so far',
  );
});

test('a friend’s card is in the review and the head-to-head record, and a conflict is said', async ({
  page,
}) => {
  const id = await storeGame(page, playCarelessly(start('Ann')));
  await page.goto(linkTo(sampleCard(playTurns(start('Ben')), 2)));
  await expect(page.getByRole('heading', { name: 'Ben beats Ann' })).toBeVisible();

  await page.goto(`./review?id=${id}`);
  const partings = itemsOf(page, 'Where you parted ways');
  await expect(partings).toHaveCount(5);
  await expect(partings.first()).toContainText(/You.*Ben/s);

  await page.goto('./statistics');
  await expect(page.getByRole('row', { name: 'Ben 0 0 1' })).toBeVisible();

  await page.goto('./challenge');
  await page.getByRole('link', { name: /Ben 1 · Classic$/ }).click();
  await expect(challengeResults(page)).toHaveCount(2);
  await page.goto(linkTo(sampleCard(playCarelessly(start('Ben')), 2)));
  await expect(page.getByRole('alert')).toContainText('Ben: these cards disagree');
});
