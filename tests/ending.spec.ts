import type { Page } from '@playwright/test';
import { newSample, playThese, playTurns, rollThese } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { expectHighScores, expectSeats, itemsOf } from './support/lists';
import { button, endHeading, openMenu, score, tab, undoButton } from './support/play';
import { lastRound, SCRAPS } from './support/positions';
import { openGame, storeGame } from './support/store';

const CHANCE = { box: 'chance', column: 1 } as const;
const standings = (page: Page) => itemsOf(page, 'Standings');

test('a tie names everybody in it, however long the names, and the next player starts the rematch', async ({
  page,
}) => {
  const last = lastRound(
    newSample(['Ann', 'Maximiliana-Josephin', 'Cleo', 'Dev'], { rules: 'classic' }),
    CHANCE,
  );
  const turns = [SCRAPS, [1, 1, 1, 1, 2], SCRAPS, SCRAPS];
  await openGame(
    page,
    turns.reduce((sample, dice) => playThese(sample, dice, 'chance'), last),
  );
  await expect(endHeading(page)).toHaveText('Ann, Cleo and Dev win');
  await expect(standings(page)).toHaveText([
    /1\s*Ann/,
    /1\s*Cleo/,
    /1\s*Dev/,
    /4\s*Maxi.*Best turn/s,
  ]);
  await expect(page.getByRole('table', { name: 'Totals' })).toContainText('Maximiliana');
  await expect(page.getByRole('row', { name: /^Grand total/ })).toContainText('36');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const colourOf = (name: string) =>
    tab(page, name).evaluate((one) => getComputedStyle(one).getPropertyValue('--hue'));
  const colour = await colourOf('Cleo');
  await button(page, 'Rematch').click();
  await expect(page.getByText('Round 1 of 13')).toBeVisible();
  await expectSeats(page, ['Maximiliana-Josephin', 'Cleo', 'Dev', 'Ann']);
  await expect(page.getByText(/^Wins: Ann\u00a01, Cleo\u00a01, Dev\u00a01, Maxi/)).toBeVisible();
  expect(await colourOf('Cleo')).toBe(colour);
});

test('a total enters the high scores at the last box, and Undo takes it back', async ({ page }) => {
  await storeGame(page, playTurns(newSample(['Ben', 'Cleo'])));
  await openGame(page, rollThese(lastRound(newSample(['Ann']), CHANCE), SCRAPS));
  await score(page, 'Chance ×1');
  await expect(endHeading(page)).toHaveText('Game over');
  await expectHighScores(page, [/Ben|Cleo/, /Ben|Cleo/, /Ann.*216/s]);
  await page.goBack();
  await undoButton(page).click();
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
  await expectHighScores(page, [/Ben|Cleo/, /Ben|Cleo/]);
});

test('an old game shows its date and its rank, and asks before it is reopened or deleted', async ({
  page,
}) => {
  await storeGame(page, playThese(lastRound(newSample(['Ben']), CHANCE), SCRAPS, 'chance'));
  await openGame(page, playTurns(newSample(['Ann'])), { date: new Date(2025, 2, 14, 12) });
  await expect(page.getByText('Played on 14 Mar 2025.')).toBeVisible();
  await expect(standings(page)).toContainText('High score: 1st');
  await undoButton(page).click();
  await expect(page.getByRole('dialog')).toContainText('leaves the history and the high scores');
  await button(page, 'Cancel').click();
  await openMenu(page, 'Delete this game');
  await expect(page.getByRole('dialog')).toContainText('high scores');
  await button(page, 'Delete').click();
  await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
  await expectHighScores(page, [/Ben/]);
});

test('an early finish completes the round, and playing on says what a seen review costs', async ({
  page,
}) => {
  await openGame(page, rollThese(playTurns(newSample(['Ann', 'Ben']), 5), SCRAPS));
  await openMenu(page, 'Finish after this round');
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
  await score(page);
  await expect(endHeading(page)).toHaveText('Ann wins');
  await expect(page.getByText('Finished early, after round 3')).toBeVisible();

  await openMenu(page, /^Play on/);
  await expect(page.getByRole('dialog')).toContainText('leaves the history');
  await expect(page.getByRole('dialog')).not.toContainText('with hints');
  await button(page, 'Cancel').click();
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByText('Where the points came from').click();
  await expect(page.getByRole('rowheader', { name: 'Rounds not played' })).toBeVisible();
  await page.goBack();
  await openMenu(page, /^Play on/);
  await expect(page.getByRole('dialog')).toContainText('marked “with hints”');
  await button(page, 'Reopen').click();
  await expect(page.getByText('Round 4 of 39')).toBeVisible();
});
