import { dailySeed } from '../src/lib/features/challenge/daily/daily-seed';
import { playAlone } from '../src/lib/features/challenge/daily/expert';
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
import { challengeResults, expectHighScores, rowsOf } from './support/lists';
import { button, endHeading, faces, openMenu, roll, rollButton, score } from './support/play';
import { lastRound, SCRAPS } from './support/positions';
import { openGame, storeGame, storeSettings } from './support/store';

const DAY = '2027-03-14';

const daily = (practice = false) =>
  newSample(['Ann'], {
    seed: dailySeed(DAY),
    hints: false,
    challenge: { date: DAY, rival: null, practice },
  });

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
  await rollButton(page).waitFor();
  await page.goBack();
  await expect(page.getByText('Your first go counts')).toBeVisible();
  await button(page, 'Play').click();
  await roll(page);
  expect(await faces(page)).toEqual([2, 1, 1, 3, 5]);
  await expect(button(page, 'Hint')).toHaveCount(0);
  await expect(page.getByRole('tab', { name: /^Expert.* 0\b/ })).toBeVisible();

  await openMenu(page, 'Home');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(1);
  await openDaily();
  await button(page, 'Continue: round 1 of 39').click();
  await openMenu(page, 'Delete this game');
  await button(page, 'Delete').click();
  await openDaily();
  await expect(button(page, 'Practise')).toBeVisible();
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
});

test('a finished daily shows the Expert and the streak, and midnight brings new dice', async ({
  page,
}) => {
  const solve = loadSolver(RULESETS.triple);
  const expert = await playAlone({ rules: 'triple', seed: dailySeed(DAY) }, async (question) =>
    ok(moveAtLevel(solve, 'expert', question)),
  );
  const game = playTurns(daily());
  const both = [`You ${cardTotal(game.game.seats[0].card)}`, `Expert ${expert.value.total}`];
  await storeSettings(page, { playedSeeds: ['2027-03-13', '2027-03-11'].map(dailySeed) });
  await openGame(page, game);
  await expect(challengeResults(page)).toHaveText(both);
  await expect(page.getByText('Streak: 2 days')).toBeVisible();

  await page.goto('./daily');
  await expect(page.getByRole('heading', { name: /Sunday,? 14 March/ })).toBeVisible();
  await expect(challengeResults(page)).toHaveText(both);
  await expect(page.getByText('Against the Expert: 0 won, 0 tied, 1 lost')).toBeVisible();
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
  await expect(rowsOf(page, 'Standings')).toContainText(['Expert', 'Ann']);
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
  const perfect = lastRound(daily(), { box: 'chance', column: 1 }, ({ box }) =>
    box.endsWith('straight') ? [2, 3, 4, 5, 6] : fiveOf(faceOf(box) ?? 6),
  );
  await openGame(page, playThese(perfect, SCRAPS, 'chance'), { date: new Date(2027, 2, 12) });
  await expect(endHeading(page)).toHaveText('Ann wins');
  await expect(page.getByText(/^You beat the Expert by \d+ points!/)).toBeVisible();
  await page.goto('./history');
  await expect(page.getByRole('link', { name: /Ann/ })).toContainText('14 Mar');

  await openGame(page, playTurns(daily(true)));
  await expect(page.getByText(/high score/i)).toHaveText(/^This was practice/);
  await expectHighScores(page, [/Ann.*14 Mar/s]);
});
