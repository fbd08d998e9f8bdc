import { dailySeed } from '../src/lib/features/challenge/daily/daily-seed';
import { playAlone } from '../src/lib/features/challenge/daily/computers';
import { faceOf } from '../src/lib/rules/card/boxes';
import { RULESETS } from '../src/lib/rules/rulesets';
import { cardTotal } from '../src/lib/rules/card/card';
import { fiveOf } from '../src/lib/rules/dice/dice';
import { ok } from '../src/lib/rules/result';
import { moveAtLevel } from '../src/lib/strategy/players/levels';
import { newSample, playThese, playTurns, rollThese } from '../tools/samples/games';
import { loadSolver } from '../tools/strategy-files';
import { version1Code } from './support/cards';
import { expect, test } from './support/fixtures';
import { challengeResults, expectHighScores, itemsOf, rowsOf } from './support/lists';
import { button, endHeading, faces, openMenu, roll, score } from './support/play';
import { lastRound, SCRAPS } from './support/positions';
import { openGame, storeGame } from './support/store';

const DAY = '2027-03-14';

const daily = (practice = false, date = DAY) =>
  newSample(['Ann'], {
    seed: dailySeed(date),
    hints: false,
    challenge: { date, rival: null, practice },
  });

function perfect(date = DAY) {
  const last = lastRound(daily(false, date), { box: 'chance', column: 1 }, ({ box }) =>
    box.endsWith('straight') ? [2, 3, 4, 5, 6] : fiveOf(faceOf(box) ?? 6),
  );
  return playThese(last, SCRAPS, 'chance');
}

// In Los Angeles this day has 23 hours, and in London it is already the 15th.
test.use({ timezoneId: 'America/Los_Angeles', locale: 'en-GB' });
test.beforeEach(({ page }) => page.clock.setFixedTime('2027-03-14T23:59:00-07:00'));

test('the daily has its known dice, no hints and one attempt, which counts from its first roll', async ({
  page,
}) => {
  const openDaily = () => page.getByRole('link', { name: 'Daily challenge' }).click();
  await page.goto('./');
  await openDaily();
  await button(page, 'Play').click();
  await page.getByRole('tab', { name: /^Easy/ }).waitFor();
  expect(page.workers()).toEqual([]);
  await page.goBack();
  await expect(page.getByText('Your first go counts')).toBeVisible();
  await button(page, 'Play').click();
  await roll(page);
  expect(await faces(page)).toEqual([2, 1, 1, 3, 5]);
  await expect(button(page, 'Hint')).toHaveCount(0);
  await expect(page.getByRole('tab', { name: /^Easy.* 0\b/ })).toBeVisible();

  await openMenu(page, 'Home');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(1);
  await openDaily();
  await button(page, 'Continue: round 1 of 39').click();
  await openMenu(page, 'Delete this game');
  await button(page, 'Delete').click();
  await openDaily();
  await expect(button(page, 'Practise')).toBeVisible();
  await expect(page.getByText('Streak')).toHaveCount(0);
});

test('a finished daily has its medal, streak and lines to share; a missed day is late; midnight brings new dice', async ({
  page,
}) => {
  const solve = loadSolver(RULESETS.triple);
  const totals = [];
  for (const level of ['easy', 'medium', 'expert'] as const) {
    const played = await playAlone({ rules: 'triple', seed: dailySeed(DAY) }, async (question) =>
      ok(moveAtLevel(solve, level, question)),
    );
    totals.push(new RegExp(`${level} ${played.value.total}$`, 'i'));
  }
  const noon = (date: number) => new Date(`2027-03-${date}T12:00-08:00`);
  const dayLink = (date: number) => page.getByRole('link', { name: new RegExp(` ${date} March`) });
  await storeGame(page, perfect('2027-03-13'), { id: 'before', date: noon(13) });
  await storeGame(page, playTurns(daily(false, '2027-03-12')), { id: 'late', date: noon(13) });
  const game = playTurns(daily());
  const total = cardTotal(game.game.seats[0].card);
  await openGame(page, game, { date: noon(14) });
  await expect(challengeResults(page)).toHaveText([`You ${total}`]);
  await expect(itemsOf(page, 'Beat a computer')).toHaveText(totals);
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
  await expect(page.locator('.primary')).toHaveText('Share');
  await button(page, 'Share').click();
  await expect(button(page, 'Challenge a friend')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Your result' })).toHaveValue(
    new RegExp(`14 Mar 2027\\n.*${total} points.*\\n.*Streak: 2 days\\nhttp.*/daily$`),
  );

  await page.goto('./');
  await page.getByRole('link', { name: 'Daily challenge Done today 2 days in a row' }).click();
  await expect(dayLink(13)).toHaveAccessibleName(/played · Gold$/);
  await expect(dayLink(12)).toHaveAccessibleName(/Played late$/);
  await dayLink(11).click();
  await expect(page.getByText('it will not count for your streak')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('heading', { name: /Sunday,? 14 March/ })).toBeVisible();
  await page.clock.setFixedTime('2027-03-15T00:00:00-07:00');
  await expect(page.getByRole('heading', { name: /Monday,? 15 March/ })).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.getByText('Streak: 2 days')).toBeVisible();
});

test('a friend’s link continues the day’s attempt, with a total to beat and no chances', async ({
  page,
}) => {
  const game = rollThese(playTurns(daily(), 38), [1, 2, 3, 4, 6]);
  const link = `./challenge#${version1Code('triple', dailySeed(DAY), 'Ben', 3000)}`;
  await storeGame(page, game);
  await page.goto(link);
  await button(page, 'Continue: round 39 of 39').click();
  await expect(button(page, /^Standings/)).toContainText('The win is out of reach.');
  await button(page, /^Standings/).click();
  await expect(rowsOf(page, 'Standings')).toContainText([/Easy|Medium|Expert/, 'Ann']);
  await expect(page.getByRole('dialog')).not.toContainText(/%|Chance of winning/);
  await button(page, 'Close').click();

  await score(page);
  await expect(page.getByText(/^Ben beat you by \d+/)).toBeVisible();
  await expect(page.getByText('This was practice')).toHaveCount(0);
  await page.goto(link);
  await expect(challengeResults(page)).toContainText([/^1 Ben.* 3000/, /^2 You \d+/]);
  await expect(button(page, 'Practise')).toBeVisible();
});

test('beating the Expert is a win, listed under its own day, and practice is no high score', async ({
  page,
}) => {
  await openGame(page, perfect(), { date: new Date(2027, 2, 12) });
  await expect(endHeading(page)).toHaveText('Ann wins gold');
  await expect(page.getByText(/^You beat the Expert by \d+ points!/)).toBeVisible();
  await page.goto('./history');
  await expect(page.getByRole('link', { name: /Ann/ })).toContainText('14 Mar');

  await openGame(page, playTurns(daily(true)));
  await expect(page.getByText(/high score/i)).toHaveText(/^This was practice/);
  await expectHighScores(page, [/Ann.*14 Mar/s]);
});
