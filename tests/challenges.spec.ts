import type { Page } from '@playwright/test';
import { cardTotal } from '../src/lib/rules/card/card';
import { dailySeed } from '../src/lib/features/challenge/daily/daily-seed';
import { moveAtLevel } from '../src/lib/strategy/players/levels';
import { playAlone } from '../src/lib/features/challenge/daily/expert';
import { ok } from '../src/lib/rules/result';
import { PHONE } from '../tools/browser/launch';
import { newSample, playTurns, rollThese } from '../tools/samples/games';
import { loadSolver } from '../tools/strategy-files';
import { version1Code } from './support/cards';
import { INSTALLED, expect, test, watchForFaults } from './support/fixtures';
import {
  button,
  endHeading,
  faces,
  openMenu,
  playTurn,
  roll,
  rollButton,
  score,
} from './support/play';
import { visitUntilStored } from './support/releases';
import { openGame, storeGame, storeSettings } from './support/store';

test.use(INSTALLED);

const ZOE = '1.triple.0123456789abcdef0123456789abcdef.1742.Wm_Dqw.953b9c5d';
const DAY = '2027-03-14';

const daily = (practice = false) =>
  newSample(['Ann'], {
    seed: dailySeed(DAY),
    hints: false,
    challenge: { date: DAY, rival: null, practice },
  });

const results = (page: Page) =>
  page.getByRole('list', { name: 'Totals with the same dice' }).getByRole('listitem');

async function paste(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Paste a friend’s link' }).fill(text);
  await page.keyboard.press('Enter');
}

test('one link gives two separate profiles the same dice, and the friend sees both results', async ({
  page,
  browser,
  server,
}) => {
  const name = '<b>Zoë</b> & 🎲';
  const game = playTurns(newSample([name], { rules: 'classic' }));
  const { card, turns } = game.game.seats[0];
  await page.goto(`./game?id=${await storeGame(page, game)}`);
  await button(page, 'Challenge a friend').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  const profile = await browser.newContext(PHONE);
  const faults = watchForFaults(profile, server.url);
  const friend = await profile.newPage();
  await friend.goto(link);
  await expect(
    friend.getByRole('heading', { name: `${name} scored ${cardTotal(card)}` }),
  ).toBeVisible();
  await friend.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await button(friend, 'Play').click();
  await expect(friend.getByText(`${cardTotal(card)} to beat: ${name}`)).toBeVisible();
  for (const { rolls } of turns) {
    await roll(friend);
    expect(await faces(friend)).toEqual(rolls[0].dice);
    await score(friend);
  }
  await expect(endHeading(friend)).toBeVisible();
  const own = Number(await results(friend).filter({ hasText: 'You' }).locator('b').innerText());
  const both = [`1 ${name} ${cardTotal(card)}`, `2 You ${own}`];
  await expect(results(friend)).toHaveText(both);
  await expect(friend.getByText(`${name} beat you by ${cardTotal(card) - own}.`)).toBeVisible();
  await expect(friend.getByText('This was practice')).toHaveCount(0);

  await friend.goto(link);
  await expect(results(friend)).toHaveText(both);
  await expect(button(friend, 'Practise')).toBeVisible();
  expect(faults).toEqual([]);
  await profile.close();

  await page.goto(link);
  await expect(button(page, 'Practise')).toBeVisible();
});

test('a link from another site is pasted with its message, offline, and rolls its known dice', async ({
  page,
  server,
}) => {
  await visitUntilStored(page);
  await server.stop();
  await page.getByRole('link', { name: 'Daily challenge' }).click();
  await paste(page, 'See you at eight');
  await expect(page.getByRole('alert')).toContainText('no challenge link');
  await paste(page, `Beat this!\nhttps://example.org/thrice/challenge#${ZOE}. Love, Zoë`);
  await expect(page.getByRole('heading', { name: 'Zoë scored 1742' })).toBeVisible();
  await button(page, 'Play').click();
  await roll(page);
  expect(await faces(page)).toEqual([2, 5, 3, 4, 6]);
});

test('a damaged or newer link says so, and a good one can be pasted in its place', async ({
  page,
}) => {
  await page.goto(`./challenge#${ZOE.replace('1742', '1743')}`);
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await page.goto(`./challenge#3${ZOE.slice(1)}`);
  await expect(page.getByRole('alert')).toContainText('newer version of Thrice');
  await paste(page, ZOE);
  await expect(page.getByRole('heading', { name: 'Zoë scored 1742' })).toBeFocused();
});

test('with no clipboard, as over plain HTTP, the link is still copied', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  );
  await page.goto(`./game?id=${await storeGame(page, playTurns(newSample(['Ann'])))}`);
  await button(page, 'Challenge a friend').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Copy link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  await page.goto('./challenge');
  const box = page.getByRole('textbox', { name: 'Paste' });
  await box.press('ControlOrMeta+V');
  await expect(box).toHaveValue(link);
});

test.describe('in Los Angeles on 14 March 2027, a day of 23 hours', () => {
  test.use({ timezoneId: 'America/Los_Angeles', locale: 'en-GB' });
  // In London it is already the 15th.
  test.beforeEach(({ page }) => page.clock.setFixedTime('2027-03-14T23:59:00-07:00'));

  test('the daily has its known dice and no hints, and counts from its first roll', async ({
    page,
  }) => {
    await storeSettings(page, { coach: true });
    await page.goto('./daily');
    await button(page, 'Play').click();
    await rollButton(page).waitFor();
    await page.goBack();
    await expect(page.getByText('Your first go counts')).toBeVisible();
    await button(page, 'Play').click();
    await roll(page);
    expect(await faces(page)).toEqual([2, 1, 1, 3, 5]);
    await expect(button(page, 'Hint')).toHaveCount(0);
    await expect(page.getByRole('tab', { name: /^Expert.* 0\b/ })).toBeVisible();
    await score(page, 'Yahtzee ×3');
    await playTurn(page);

    await page.goto('./');
    await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(1);
    await page.getByRole('link', { name: 'Daily challenge' }).click();
    await expect(page.getByText('Streak: 1 day')).toBeVisible();
    await button(page, 'Continue: round 3 of 39').click();
    await openMenu(page, 'Delete this game');
    await button(page, 'Delete').click();
    await page.getByRole('link', { name: 'Daily challenge' }).click();
    await expect(button(page, 'Practise')).toBeVisible();
    await expect(page.getByText('Streak: 1 day')).toBeVisible();
  });

  test('the coach judges a blunder, but not in a challenge with the same dice', async ({
    page,
  }) => {
    const blunder = async () => {
      await roll(page);
      await score(page, 'Yahtzee ×3');
    };
    await storeSettings(page, { coach: true });
    await openGame(page, newSample(['Ann']));
    await blunder();
    await expect(page.getByText(/^Coach/).first()).toBeVisible();
    expect(page.workers()).toHaveLength(1);

    const challenge = { date: null, rival: null, practice: false };
    await openGame(page, newSample(['Ann'], { hints: false, challenge }));
    await blunder();
    await roll(page);
    // A remark comes at no fixed time, but the coach starts the strategy's worker at once.
    expect(page.workers()).toHaveLength(0);
    await expect(page.getByText(/^Coach/)).toHaveCount(0);
  });

  test('a finished daily shows the Expert and the streak, and midnight brings new dice', async ({
    page,
  }) => {
    const solve = loadSolver('triple');
    const expert = await playAlone({ rules: 'triple', seed: dailySeed(DAY) }, async (question) =>
      ok(moveAtLevel(solve, 'expert', question)),
    );
    const game = playTurns(daily());
    const both = [`You ${cardTotal(game.game.seats[0].card)}`, `The Expert ${expert.value.total}`];
    await storeSettings(page, { playedSeeds: ['2027-03-13', '2027-03-11'].map(dailySeed) });
    await page.goto(`./game?id=${await storeGame(page, game)}`);
    await expect(results(page)).toHaveText(both);
    await expect(page.getByText('Streak: 2 days')).toBeVisible();

    await page.goto('./daily');
    await expect(page.getByRole('heading', { name: /Sunday,? 14 March/ })).toBeVisible();
    await expect(results(page)).toHaveText(both);
    await expect(page.getByText('Against the Expert: 0 won, 0 tied, 1 lost')).toBeVisible();
    await page.clock.setFixedTime('2027-03-15T00:00:00-07:00');
    await expect(page.getByRole('heading', { name: /Monday,? 15 March/ })).toBeVisible();
    await expect(button(page, 'Play')).toBeVisible();
    await expect(page.getByText('Streak: 2 days')).toBeVisible();
  });

  test('practice is called practice, and is no high score', async ({ page }) => {
    await page.goto(`./game?id=${await storeGame(page, playTurns(daily(true)))}`);
    await expect(page.getByText(/high score/i)).toHaveText(/^This was practice/);
  });

  test('a friend’s link to the day continues the attempt that is under way', async ({ page }) => {
    await storeGame(page, rollThese(playTurns(daily(), 38), [1, 2, 3, 4, 6]));
    await page.goto(`./challenge#${version1Code('triple', dailySeed(DAY), 'Ben', 9)}`);
    await button(page, 'Continue: round 39 of 39').click();
    await score(page);
    await expect(page.getByText(/^You beat Ben by/)).toBeVisible();
  });
});
