import type { Page } from '@playwright/test';
import type { Dice } from '../src/lib/rules/dice/dice';
import { newSample, playThese, playTurns, rollThese, send } from '../tools/samples/games';
import { expect, ONLINE_ONLY, test } from './support/fixtures';
import { button, endHeading, openMenu, playTurn, score, tab, undoButton } from './support/play';
import { lastRound, SCRAPS } from './support/positions';
import { openGame, storeGame } from './support/store';

test.use(ONLINE_ONLY);

const CHANCE = { box: 'chance', column: 1 } as const;
const standings = (page: Page) =>
  page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

async function highScoreRows(page: Page) {
  await page.goto('./scores');
  await page.getByRole('listitem').or(page.getByText('Nobody is here yet')).first().waitFor();
  return page.getByRole('listitem').allInnerTexts();
}

test('a tie names everybody in it', async ({ page }) => {
  let sample = lastRound(newSample(['Ann', 'Ben', 'Cleo', 'Dev']), CHANCE);
  for (const dice of [SCRAPS, [1, 1, 1, 1, 2], SCRAPS] as Dice[]) {
    sample = playThese(sample, dice, 'chance');
  }
  await openGame(page, rollThese(sample, SCRAPS));
  await score(page, 'Chance ×1');
  await expect(endHeading(page)).toHaveText('Ann, Cleo and Dev win');
  await expect(standings(page)).toHaveText([/1\s*Ann/, /1\s*Cleo/, /1\s*Dev/, /4\s*Ben/]);
  await expect(page.getByRole('row', { name: /^Grand total/ })).toContainText('216');
  await expect(standings(page).locator('small')).toHaveText(Array(4).fill(/^Best turn/));
});

test('the last move’s extra bonus counts before the winner is named', async ({ page }) => {
  const sample = lastRound(newSample(['Ann', 'Ben']), CHANCE, ({ box, column }, seat) => {
    if (box === 'yahtzee' && column === 1) return [3, 3, 3, 3, 3];
    return box === 'large-straight' && column === 2 && seat === 0 ? [1, 2, 3, 4, 5] : undefined;
  });
  await openGame(page, rollThese(playThese(sample, SCRAPS, 'chance'), [6, 6, 6, 6, 6]));
  await expect(tab(page, 'Ann 346')).toBeVisible();
  await expect(tab(page, 'Ben 248')).toBeVisible();
  await score(page, 'Chance ×1');
  await expect(endHeading(page)).toHaveText('Ben wins');
});

test('the third-best total of three is listed but not cheered, and Undo takes it back', async ({
  page,
}) => {
  await storeGame(page, playTurns(newSample(['Ben', 'Cleo'])), { id: 'earlier' });
  await openGame(page, rollThese(lastRound(newSample(['Ann']), CHANCE), SCRAPS));
  await score(page, 'Chance ×1');
  await expect(endHeading(page)).toHaveText('Game over');
  await expect(standings(page)).toContainText('Best turn');
  expect((await highScoreRows(page))[2]).toMatch(/Ann[^]*216/);
  await page.goBack();
  await undoButton(page).tap();
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
  expect(await highScoreRows(page)).toHaveLength(2);
});

test('an old game shows its date, and asks before Undo reopens it', async ({ page }) => {
  const poor = playThese(lastRound(newSample(['Ben']), CHANCE), SCRAPS, 'chance');
  await storeGame(page, poor);
  await openGame(page, playTurns(newSample(['Ann'])), { date: new Date(2025, 2, 14, 12) });
  await expect(page.getByText('Played on 14 Mar 2025.')).toBeVisible();
  await expect(standings(page).locator('small')).toHaveText(/^High score: 1st/);
  await undoButton(page).tap();
  await expect(page.getByRole('dialog')).toContainText('leaves the history and the high scores');
  await button(page, 'Reopen').tap();
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
});

test('the next player starts the rematch', async ({ page }) => {
  await openGame(page, playTurns(newSample(['Ann', 'Ben', 'Cleo'], { rules: 'classic' })));
  await button(page, 'Rematch').tap();
  await expect(page.getByText('Round 1 of 13')).toBeVisible();
  await expect(page.getByRole('tab').locator('bdi')).toHaveText(['Ben', 'Cleo', 'Ann']);
});

test('finishing early gives everybody the same turns, a winner and no high score', async ({
  page,
}) => {
  await openGame(page, playTurns(newSample(['Ann', 'Ben', 'Cleo']), 7));
  await openMenu(page, 'Finish after this round');
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
  await playTurn(page);
  await playTurn(page);
  await expect(endHeading(page)).toBeVisible();
  await expect(page.getByText('Finished early, after round 3')).toBeVisible();
  expect(await highScoreRows(page)).toEqual([]);
});

test('reopening a game says what it costs once its review has been opened', async ({ page }) => {
  await openGame(page, playTurns(send(newSample(['Ann']), { type: 'finish-early' })));
  await openMenu(page, /^Play on/);
  await expect(page.getByRole('dialog')).toContainText('leaves the history');
  await expect(page.getByRole('dialog')).not.toContainText('with hints');
  await button(page, 'Cancel').tap();
  await page.getByRole('link', { name: 'Review' }).tap();
  await page.getByRole('heading', { level: 2 }).first().waitFor();
  await page.goBack();
  await openMenu(page, /^Play on/);
  await expect(page.getByRole('dialog')).toContainText('marked “with hints”');
  await button(page, 'Reopen').tap();
  await expect(page.getByText('Round 2 of 39')).toBeVisible();
});

test('deleting a game asks first, and takes its high scores', async ({ page }) => {
  await openGame(page, playTurns(newSample(['Ann'])));
  await openMenu(page, 'Delete this game');
  await expect(page.getByRole('dialog')).toContainText('high scores');
  await button(page, 'Cancel').tap();
  await openMenu(page, 'Delete this game');
  await button(page, 'Delete').tap();
  await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
  expect(await highScoreRows(page)).toEqual([]);
});

test('long names over a shared sheet’s totals do not widen the page', async ({ page }) => {
  const names = ['Mum', 'Grandpa Joe', 'Lily', 'Maximiliana-Josephin'];
  await openGame(page, playTurns(newSample(names, { rules: 'classic' })));
  await expect(page.getByRole('table', { name: 'Totals' })).toContainText('Maximiliana');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
