import type { Page } from '@playwright/test';
import { reviewTurns } from '../src/lib/strategy/review';
import { getAll } from '../tools/browser/database';
import {
  fillCard,
  newSample,
  playThese,
  playTurns,
  sampleSeed,
  send,
} from '../tools/samples/games';
import { loadSolver } from '../tools/strategy-files';
import { INSTALLED, expect, test } from './support/fixtures';
import { box, button, cell, endHeading } from './support/play';
import { visitUntilStored } from './support/releases';
import { KNOWN_RESULTS, resultOf } from './support/results';
import { storeGame, storeGames, storeSettings } from './support/store';

test.use(INSTALLED);

const tiles = (page: Page) => page.getByRole('definition');
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr');
const expectRows = (page: Page, name: string, texts: (string | RegExp)[]) =>
  expect(rows(page, name)).toHaveText(texts, { useInnerText: true });
const games = (page: Page) => page.getByRole('list', { name: 'Finished games' }).getByRole('link');

test('with no games, history, statistics and the dice say so', async ({ page }) => {
  for (const address of ['./history', './statistics']) {
    await page.goto(address);
    await expect(page.getByRole('heading', { name: 'No finished games yet' })).toBeVisible();
  }
  await page.getByRole('link', { name: 'Are the dice fair?' }).click();
  await expect(page.getByText('No dice have been rolled')).toHaveCount(2);
});

test('one game is its own best and average, and too few for a trend', async ({ page }) => {
  await storeGame(page, resultOf({ Ann: { chance: 22 } }));
  await page.goto('./statistics');
  await expect(tiles(page)).toHaveText(['1', '–', '22', '22']);
  await expect(page.getByText('This needs two games.')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/NaN|Infinity|undefined/);
});

test('five known games give their history and statistics, offline', async ({ page, server }) => {
  await visitUntilStored(page);
  await storeGames(page, [...KNOWN_RESULTS, playTurns(newSample(['Ann']), 1)]);
  await server.stop();
  await page.goto('./history');
  await expect(games(page)).toHaveText([
    /Cleo\s+won Ann: 30.*Classic · real dice 55/,
    /Ann .* 55/,
    /Ann\s+won Ben: 30.* 115/,
    /ann and Ben\s+tied Cleo: 7.* 10/,
    /Ann\s+won Ben: 10.* 20/,
  ]);
  await games(page).nth(2).click();
  await expect(endHeading(page)).toHaveText('Ann wins');
  await expect(cell(page, 'Sixes: 30, Ann')).toBeVisible();

  await page.goto('./statistics');
  await expect(tiles(page)).toHaveText(['5', '3 of 4', '115', '46']);
  await expectRows(page, 'Head to head', ['Ben 2 1 0', 'Cleo 1 0 1']);
  await expectRows(page, 'Bonuses and Yahtzees', [/won\s20%\s\d+%/, /scored\s20%\s\d+%/]);
  await expect(rows(page, 'Box by box').last()).toHaveAccessibleName(/^Chance 14\.0 2\d\.\d −/);
  await page.getByText('Show as a table').click();
  await expect(rows(page, 'Scores').getByRole('cell')).toHaveText(['20', '10', '115', '55', '30']);
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Cleo');
  await expect(tiles(page)).toHaveText(['2', '1 of 2', '55', '31']);
  // All were Classic with real dice, so there is nothing to filter.
  await expect(page.getByRole('heading', { name: 'Classic', exact: true })).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(0);
});

test('points given away match the reviews, and are kept for next time', async ({ page }) => {
  const solve = loadSolver('classic');
  const samples = [1, 2].map((seed) =>
    playTurns(newSample(['Ann'], { rules: 'classic', seed: sampleSeed(seed) })),
  );
  // With one column there is no wrong column to list.
  const figures = samples.flatMap(({ game }) => {
    const { holds, box } = reviewTurns(solve, 'classic', game.seats[0].turns).losses;
    return [holds.toFixed(1), box.toFixed(1)];
  });
  await storeGames(page, samples);
  await page.goto('./statistics');
  await page.getByLabel('Show as a table: Points given away').click();
  await expect(rows(page, 'Points given away').getByRole('cell')).toHaveText(figures);
  expect(await getAll(page, 'reviews')).toHaveLength(2);

  await page.reload();
  await expect(page.getByRole('img', { name: /^Points given away/ })).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test('in Triple, points given away include those in the wrong column', async ({ page }) => {
  const sample = playTurns(newSample(['Ann']));
  const { column } = reviewTurns(loadSolver('triple'), 'triple', sample.game.seats[0].turns).losses;
  await storeGames(page, [sample]);
  await page.goto('./statistics');
  await expect(page.getByRole('listitem').filter({ hasText: 'Wrong column' })).toHaveText(
    `Wrong column ${Math.round(column)}`,
  );
});

test('a coached game is marked in the trends, and its costliest habit can be practised', async ({
  page,
}) => {
  // Twice over, Ann rolls a Yahtzee and writes a zero.
  let careless = send(newSample(['Ann'], { rules: 'classic' }), { type: 'hint', seat: 0 });
  for (const name of ['ones', 'twos'] as const)
    careless = playThese(careless, [6, 6, 6, 6, 6], name);
  const game = fillCard(careless, [6, 6, 6, 6, 6], () => false);
  await storeGames(page, [game, game]);
  await page.goto('./statistics');
  await page.getByLabel('Show as a table: Scores').click();
  await expectRows(page, 'Scores', [/with help/, /with help/]);
  await expect(page.getByText('You put a zero in the wrong box.')).toBeVisible();

  await button(page, 'Practise this').click();
  await expect(page.getByRole('dialog', { name: /^Practice 1 of/ })).toBeVisible();
  await box(page, 'Yahtzee').click();
  await expect(page.getByText('That is the best move.')).toBeVisible();
  await button(page, 'Next').click();
  const second = page.getByRole('dialog', { name: /^Practice 2 of/ });
  await expect(second.getByRole('status')).toHaveText(/^\s*Played: /);
});

test('a mistyped name is merged, except where both sat at one table', async ({ page }) => {
  await storeGames(page, [
    ...KNOWN_RESULTS,
    resultOf({ Anm: { chance: 6 } }),
    resultOf({ Anm: {}, Ann: {} }),
  ]);
  const players = [{ name: 'Anm', level: null }];
  const lastTable = { rules: 'classic', dice: 'real', players, hints: true } as const;
  await storeSettings(page, { knownNames: ['Anm', 'Ann'], lastTable });
  await page.goto('./statistics');
  const player = page.getByRole('combobox', { name: 'Player' });
  await player.selectOption('Anm');
  await button(page, 'Rename').press('Enter');
  const name = page.getByRole('textbox', { name: 'New name' });
  await name.fill(' ');
  await name.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Type a name.');
  await name.fill('ANN');
  await expect(page.getByText('Ann already has 6 games')).toBeVisible();
  await button(page, 'Merge').press('Enter');

  await expect(page.getByText('Renamed in 1 game. The old name stays in 1 game')).toBeVisible();
  await expect(player).toHaveValue('ANN');
  await expect(tiles(page).first()).toHaveText('7');
  await expect(button(page, 'Rename')).toBeFocused();
  await page.goto('./new');
  await expect(page.getByRole('textbox', { name: 'Player 1' })).toHaveValue('ANN');
});

test('a long history reaches its oldest game, and Back returns to the same place', async ({
  page,
}) => {
  const [oldest, other] = KNOWN_RESULTS;
  await storeGames(page, [oldest, ...Array(299).fill(other)]);
  await page.goto('./history');
  await games(page).first().focus();
  for (let row = 2; row <= 41; row++) {
    await page.locator(`[aria-posinset="${row}"]`).waitFor();
    await page.keyboard.press('Tab');
  }
  await expect(page.locator('[aria-posinset="41"] a')).toBeFocused();

  await page.keyboard.press('End');
  const last = games(page).filter({ hasText: 'Ben: 10' });
  await last.click();
  await expect(endHeading(page)).toHaveText('Ann wins');
  await page.goBack();
  await expect(last).toBeInViewport();
  await expect(last).toBeFocused();
  expect(await games(page).count()).toBeLessThan(100);
});

test('the faces rolled are shown beside the range that chance predicts', async ({ page }) => {
  let loaded = newSample(['Ann'], { rules: 'classic' });
  for (const box of ['ones', 'twos'] as const) loaded = playThese(loaded, [6, 6, 6, 6, 6], box);
  await storeGame(page, playThese(loaded, [1, 2, 3, 4, 6], 'chance'));
  await page.goto('./fair');
  await expect(
    page.getByText('15 dice rolled. Chance predicts 0 to 7 of each face.'),
  ).toBeVisible();
  await expect(rows(page, 'Rolled for people').first()).toHaveAccessibleName(
    '1 inside the range 1',
  );
  await expect(rows(page, 'Rolled for people').last()).toHaveAccessibleName('6 above the range 11');
});
