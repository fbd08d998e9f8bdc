import type { Page } from '@playwright/test';
import { codeOf } from '../src/lib/features/challenge/link/link';
import { newSample, playTurns, sampleSeed } from '../tools/samples/games';
import { sampleCard } from '../tools/samples/shared-cards';
import { playCarelessly } from './support/cards';
import { expect, INSTALLED, test } from './support/fixtures';
import { challengeResults } from './support/lists';
import { addCards, anotherPhone, linkOn, nameField, sendCards } from './support/phones';
import { button, faces, openMenu, playTurn, roll, score, tab, undoButton } from './support/play';
import { visitUntilStored } from './support/releases';
import { openGame, storeGame } from './support/store';

const heading = (page: Page, name: string | RegExp) =>
  expect(page.getByRole('heading', { name, exact: true })).toBeVisible();

async function homeRow(page: Page, words: RegExp) {
  await page.goto('./');
  const row = page.getByRole('link', { name: words });
  await expect(row).toHaveCount(1);
  return row;
}

test.describe('with no server', () => {
  test.use(INSTALLED);

  /** One round, in which Chance beats a box that these dice leave at 0. Gives the dice. */
  async function playBriefly(page: Page, toWin: boolean) {
    await roll(page);
    const dice = await faces(page);
    await score(
      page,
      toWin ? 'Chance' : new Set(dice).size === 5 ? 'Full house' : 'Large straight',
    );
    await openMenu(page, 'Finish now');
    return dice;
  }

  test('two phones play three games of a match, and pass only results after the invitation', async ({
    page: ann,
    browser,
    server,
  }) => {
    test.slow();
    await visitUntilStored(ann);
    const { page: ben, faults } = await anotherPhone(browser, server.url);
    await server.stop();

    await ann.getByRole('link', { name: 'Play together' }).click();
    await nameField(ann).fill('Ann');
    await ann.getByRole('radio', { name: 'Classic' }).check();
    await button(ann, 'Invite').click();
    await ben.goto(await linkOn(ann));
    await Promise.all([ann, ben].map((page) => button(page, 'Play').click()));
    await expect(ben.getByText('Against Ann')).toBeVisible();

    // At once. Ben ends first, and has typed no name yet.
    const first = await playBriefly(ben, false);
    await heading(ben, 'Waiting for Ann');
    const bensFirst = await sendCards(ben, 'Send to Ann', 'Ben');
    await expect(ben.locator('.primary')).toHaveText('Add cards');
    expect(await playBriefly(ann, true)).toEqual(first);
    await addCards(ann, bensFirst);
    await addCards(ben, await sendCards(ann, 'Send to Ben'));
    for (const page of [ann, ben]) await heading(page, 'Ann beats Ben');

    // Each taps Rematch, and nothing passes between them.
    await Promise.all([ann, ben].map((page) => button(page, 'Rematch').click()));
    await expect(ann.getByText('Against Ben')).toBeVisible();
    const [second, bensDice] = await Promise.all([playBriefly(ann, false), playBriefly(ben, true)]);
    expect(bensDice).toEqual(second);
    await heading(ann, 'Waiting for Ben');
    await (await homeRow(ann, /^Send your card You 1\s+· Ben 0/)).click();
    const annsSecond = await sendCards(ann, 'Send to Ben');
    await homeRow(ann, /^Waiting for Ben/);
    await addCards(ben, annsSecond);
    await ann.goto(await sendCards(ben, 'Send to Ann'));
    for (const page of [ann, ben]) await heading(page, 'Ben beats Ann');

    // One after the other, to the last box, and both alike.
    const playWhole = async (page: Page) => {
      for (let round = 0; round < 13; round++) await playTurn(page);
    };
    await button(ann, 'Rematch').click();
    await playWhole(ann);
    await ben.goto(await sendCards(ann, 'Send to Ben'));
    await heading(ben, /^Ann scored \d+$/);
    await (await homeRow(ben, /^Your turn You 1\s+· Ann 1/)).click();
    await button(ben, 'Play').click();
    await playWhole(ben);
    await addCards(ann, await sendCards(ben, 'Send to Ann'));
    for (const page of [ann, ben]) {
      await heading(page, /^(Ann and Ben|Ben and Ann) win$/);
      await homeRow(page, /^Ready for a rematch You 2\s+· \w+ 2 · Classic/);
    }
    expect(faults).toEqual([]);
    await ben.context().close();
  });
});

test('Invite needs a name, and reuses an invitation until it has been sent', async ({ page }) => {
  async function invite(game: string) {
    await page.goto('./challenge');
    await nameField(page).fill('Ann');
    await page.getByRole('radio', { name: game }).check();
    await button(page, 'Invite').click();
    return /#2\.\w+\.(\w+)/.exec(await linkOn(page))![1];
  }
  await page.goto('./challenge');
  await button(page, 'Invite').click();
  await expect(page.getByRole('alert')).toHaveText('Type a name.');

  const triple = await invite('Triple');
  expect(await invite('Triple')).toBe(triple);
  const classic = await invite('Classic');
  expect(classic).not.toBe(triple);
  await homeRow(page, /^Continue/);

  expect(await invite('Classic')).toBe(classic);
  await button(page, 'Copy link').click();
  const news = (await page.getByText('The link is copied.').boundingBox())!;
  expect(news.y + news.height).toBeLessThanOrEqual((await button(page, 'Play').boundingBox())!.y);
  expect(await invite('Classic')).not.toBe(classic);
});

const DICE = { rules: 'classic', seed: sampleSeed(1) } as const;
const attempt = (name: string) =>
  newSample([name], { ...DICE, challenge: { date: null, rival: null, practice: false } });
const linkTo = (...cards) => `./challenge#${codeOf({ ...DICE, cards })}`;

test('an ending tells like names apart, marks hints, and makes Undo cost the attempt', async ({
  page,
}) => {
  const namesake = sampleCard(playTurns(attempt('Ann')), 2);
  const hinted = { ...sampleCard(playTurns(attempt('Cleo')), 3), hinted: true };
  await page.goto(linkTo(namesake, hinted));
  await expect(challengeResults(page)).toHaveCount(2);
  await openGame(page, playCarelessly(attempt('Ann')), { date: new Date() });
  await heading(page, 'Ann (2) beats Ann');
  await expect(challengeResults(page)).toContainText([`Ann (2) ${namesake.total}`, 'You', 'Cleo']);
  await expect(tab(page, 'Cleo')).toHaveAccessibleName(/With hints$/);
  await undoButton(page).click();
  await expect(page.getByRole('dialog')).toContainText('playing on would be practice');
});

test('a match leaves Home after two quiet weeks, and is kept folded in Play together', async ({
  page,
}) => {
  await storeGame(page, playTurns(attempt('Ann')));
  await page.goto(linkTo(sampleCard(playTurns(attempt('Ben')), 2)));
  await expect(challengeResults(page)).toHaveCount(2);
  const row = await homeRow(page, /^Send your card/);

  await page.clock.setFixedTime(Date.now() + 15 * 86_400_000);
  await page.goto('./challenge');
  await page.getByText('Older matches').click();
  await expect(row).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Play together' })).toBeVisible();
  await expect(row).toHaveCount(0);
});
