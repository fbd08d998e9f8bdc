import type { Page } from '@playwright/test';
import type { Setup } from '../src/lib/rules/game/game';
import { newSample, rollThese } from '../tools/samples/games';
import { INSTALLED, expect, ONLINE_ONLY, test } from './support/fixtures';
import {
  box,
  button,
  die,
  endHeading,
  faces,
  playTurn,
  roll,
  score,
  scoreButton,
  tab,
  undoButton,
} from './support/play';
import { fullHouse, lastRound, SCRAPS } from './support/positions';
import { openGame, storeSettings } from './support/store';

test.use(INSTALLED);

const againstComputer = (options: Partial<Setup> = {}) =>
  newSample([], {
    players: [
      { name: 'Ann', level: null },
      { name: 'Robo', level: 'expert' },
    ],
    ...options,
  });

const advice = (page: Page) => page.getByRole('region', { name: 'Advice' });
const annsTurn = (page: Page, round: number) =>
  expect(page.getByText(`Round ${round} of`)).toBeVisible();

test('a person plays a whole game against the computer, offline', async ({ page, server }) => {
  await storeSettings(page, { pace: 'skip' });
  await page.reload();
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await server.stop();
  await page.getByRole('link', { name: 'New game' }).tap();
  await button(page, 'Add computer').tap();
  await page.getByRole('combobox').last().selectOption('Expert');
  await page.getByRole('radio', { name: 'Classic' }).check();
  await button(page, 'Start').tap();
  for (let round = 0; round < 13; round++) await playTurn(page);
  await expect(endHeading(page)).toBeVisible();
  await expect(tab(page, 'Expert bot [1-9]\\d+')).toBeVisible();
  await page.goto('./scores');
  await expect(page.getByRole('listitem')).toHaveText([/Player 1/]);
});

test('Undo takes back the computer’s turn too, and it replays the same', async ({ page }) => {
  await storeSettings(page, { pace: 'fast' });
  await openGame(page, rollThese(againstComputer(), SCRAPS));
  await score(page, 'Ones ×1');
  await annsTurn(page, 2);
  const move = await page.getByText(/^Robo: /).innerText();
  await undoButton(page).tap();
  await expect(tab(page, 'Robo 0')).toBeVisible();

  await score(page, 'Twos ×1');
  await expect(die(page, 1)).toBeDisabled();
  await undoButton(page).tap();
  await expect(box(page, 'Twos ×1')).toBeVisible();
  expect(await faces(page)).toEqual(SCRAPS);

  await score(page, 'Chance ×1');
  await expect(die(page, 1)).toBeDisabled();
  await page.reload();
  await expect(page.getByText(move, { exact: true })).toBeVisible();
});

test('with two tabs open, the computer takes one turn', async ({ page, context }) => {
  await storeSettings(page, { pace: 'fast' });
  await openGame(page, rollThese(againstComputer(), SCRAPS));
  const other = await context.newPage();
  await other.goto(page.url());
  await score(page, 'Ones ×1');
  for (const each of [page, other]) {
    await expect(each.getByText(/^Robo: /)).toBeVisible();
    await annsTurn(each, 2);
    await tab(each, 'Robo').tap();
    await expect(each.getByRole('cell', { name: /: open$/ })).toHaveCount(38);
  }
});

test('a hint warns first, marks the best hold, and can be followed with a tap', async ({
  page,
}) => {
  await openGame(page, rollThese(newSample(['Ann']), [6, 1, 6, 6, 6]));
  await button(page, 'Hint').tap();
  await expect(advice(page)).toContainText('will be marked');
  await button(page, 'Show hint').tap();
  await button(page, 'More').tap();
  const options = advice(page).getByRole('listitem');
  await expect(options).toHaveText([/Best/, /\d points? less/, /\d points? less/]);
  await expect(options.first()).toContainText('31%');
  await expect(page.locator('.advised')).toHaveCount(4);
  await options.first().tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(4);
  await expect(die(page, 2)).toHaveAttribute('aria-pressed', 'false');
});

test('a hint marks the high score, whatever is undone', async ({ page }) => {
  const last = lastRound(newSample(['Ann']), { box: 'chance', column: 1 });
  await openGame(page, rollThese(last, [6, 6, 6, 5, 5]));
  await button(page, 'Hint').tap();
  await button(page, 'Show hint').tap();
  await button(page, /^Pick Chance ×1/).tap();
  await scoreButton(page).tap();
  await endHeading(page).waitFor();
  await undoButton(page).tap();
  await score(page, 'Chance ×1');
  await endHeading(page).waitFor();
  await page.goto('./scores');
  await expect(page.getByRole('listitem')).toHaveText([/with hints/]);
});

test('with hints off there is no Hint button', async ({ page }) => {
  await openGame(page, rollThese(newSample(['Ann'], { hints: false }), SCRAPS));
  await expect(die(page, 1)).toBeVisible();
  await expect(button(page, 'Hint')).toHaveCount(0);
});

test('with real dice, the player says how many rolls are left', async ({ page }) => {
  await openGame(page, newSample(['Ann'], { dice: 'real' }));
  for (const face of [6, 1, 6, 6, 6]) await button(page, `Add a ${face}`).tap();
  await button(page, 'Hint').tap();
  await button(page, 'Show hint').tap();
  await button(page, '2 left').tap();
  await expect(advice(page)).toContainText('Hold 6, 6, 6, 6');
  await button(page, 'Close').tap();
  await button(page, 'Hint').tap();
  await button(page, '0 left').tap();
  await expect(advice(page)).toContainText('Pick Sixes ×3 and get 72 points.');
});

test('the coach shows the dice and what was better, and offers Undo', async ({ page }) => {
  await storeSettings(page, { coach: true });
  await openGame(page, rollThese(newSample(['Ann']), [6, 6, 6, 6, 6]));
  await score(page, 'Ones ×3');
  const remark = page.getByRole('region', { name: 'Coach' });
  await expect(remark).toContainText(/“Yahtzee ×3” was \d+ points better\. Scores 150/);
  await expect(remark.getByRole('img', { name: '6, 6, 6, 6, 6' })).toBeVisible();
  await remark.getByRole('button', { name: 'Undo' }).click();
  await expect(remark).toBeHidden();
  await expect(page.getByRole('button', { name: /^Ones ×3: score 0/ })).toBeVisible();
});

test.describe('when the network goes before the app is stored', () => {
  test.use(ONLINE_ONLY);

  test('the menu still opens, and people play on', async ({ page, server }) => {
    await openGame(page, newSample(['Ann']));
    await server.stop();
    await button(page, 'Menu').tap();
    await expect(page.getByRole('dialog')).toContainText('Delete this game');
    await button(page, 'Close').tap();
    await playTurn(page);
    await annsTurn(page, 2);
  });
});

test.describe('when the strategy cannot be loaded', () => {
  test.use(ONLINE_ONLY);
  test.beforeEach(({ context }) => context.route('**/*.bin', (route) => route.abort()));

  test('the game says so, and people play on', async ({ page }) => {
    await openGame(page, rollThese(againstComputer(), SCRAPS));
    await score(page, 'Ones ×1');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await button(page, 'Play on without it').tap();
    await roll(page);
    await annsTurn(page, 2);
  });

  test('a hint says so, and works once it can', async ({ page, context }) => {
    await openGame(page, fullHouse());
    await button(page, 'Hint').tap();
    await button(page, 'Show hint').tap();
    await expect(page.getByRole('main').getByText('Hints could not be loaded')).toBeVisible();
    await context.unrouteAll();
    await button(page, 'Hint').tap();
    await button(page, 'Show hint').tap();
    await button(page, 'More').tap();
    await expect(advice(page).getByRole('listitem')).toHaveCount(3);
  });
});
