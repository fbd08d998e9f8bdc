import type { Page } from '@playwright/test';
import { RULESETS } from '../src/lib/rules/rulesets';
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
import { expect, test } from './support/fixtures';
import { rowsOf } from './support/lists';
import { box, button } from './support/play';
import { KNOWN_RESULTS, resultOf } from './support/results';
import { storeGame, storeGames, storeSettings } from './support/store';

const tiles = (page: Page) => page.getByRole('definition');
const expectRows = (page: Page, name: string, texts: (string | RegExp)[]) =>
  expect(rowsOf(page, name)).toHaveText(texts, { useInnerText: true });

test('no games and one game say that they are too few', async ({ page }) => {
  await page.goto('./statistics');
  await expect(page.getByRole('heading', { name: 'No finished games yet' })).toBeVisible();
  await page.getByRole('link', { name: 'Are the dice fair?' }).click();
  await expect(page.getByText('No dice have been rolled')).toHaveCount(2);

  await storeGame(page, resultOf({ Ann: { chance: 22 } }));
  await page.goto('./statistics');
  await expect(tiles(page)).toHaveText(['1', '–', '22', '22']);
  await expect(page.getByText('This needs two games.')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/NaN|Infinity|undefined/);
});

test('five known games give their statistics', async ({ page }) => {
  await storeGames(page, KNOWN_RESULTS);
  await page.goto('./statistics');
  await expect(tiles(page)).toHaveText(['5', '3 of 4', '115', '46']);
  await expectRows(page, 'Head to head', ['Ben 2 1 0', 'Cleo 1 0 1']);
  await expectRows(page, 'Bonuses and Yahtzees', [/won\s20%\s\d+%/, /scored\s20%\s\d+%/]);
  await expect(rowsOf(page, 'Box by box').last()).toHaveAccessibleName(/^Chance 14\.0 2\d\.\d −/);
  await page.getByText('Show as a table').click();
  await expect(rowsOf(page, 'Scores').getByRole('cell')).toHaveText([
    '20',
    '10',
    '115',
    '55',
    '30',
  ]);
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Cleo');
  await expect(tiles(page)).toHaveText(['2', '1 of 2', '55', '31']);
  // All were Classic with real dice, so there is nothing to filter.
  await expect(page.getByRole('heading', { name: 'Classic', exact: true })).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(0);
});

test('points given away match the reviews, kind by kind, and are kept for next time', async ({
  page,
}) => {
  const solve = loadSolver(RULESETS.triple);
  const samples = [1, 2].map((seed) => playTurns(newSample(['Ann'], { seed: sampleSeed(seed) })));
  const figures = samples.flatMap(({ game }) => {
    const { holds, box, column } = reviewTurns(solve, RULESETS.triple, game.seats[0].turns).losses;
    return [holds, box, column].map((loss) => loss.toFixed(1));
  });
  await storeGames(page, samples);
  await page.goto('./statistics');
  await page.getByLabel('Show as a table: Points given away').click();
  await expect(rowsOf(page, 'Points given away').getByRole('cell')).toHaveText(figures);
  expect(await getAll(page, 'reviews')).toHaveLength(2);

  await page.reload();
  await expect(page.getByRole('img', { name: /^Points given away/ })).toBeVisible();
  expect(page.workers()).toEqual([]);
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
  await expect(page.getByText('Wrong column')).toHaveCount(0);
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

test('after a merge the picker names the person whose figures are shown', async ({ page }) => {
  const games = ['Ben', 'Ben', 'Ben', 'Ann', 'Anne'].map((name) => resultOf({ [name]: {} }));
  await storeGames(page, games);
  await page.goto('./statistics');
  const player = page.getByRole('combobox', { name: 'Player' });
  await player.selectOption('Ann');
  await player.selectOption('Anne');
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'New name' }).fill('Ann');
  await button(page, 'Merge').press('Enter');
  await expect(tiles(page).first()).toHaveText('2');
  await expect(player).toHaveValue('Ann');
});

test('the faces rolled are shown beside the range that chance predicts', async ({ page }) => {
  let loaded = newSample(['Ann'], { rules: 'classic' });
  for (const box of ['ones', 'twos'] as const) loaded = playThese(loaded, [6, 6, 6, 6, 6], box);
  await storeGame(page, playThese(loaded, [1, 2, 3, 4, 6], 'chance'));
  await page.goto('./fair');
  await expect(
    page.getByText('15 dice rolled. Chance predicts 0 to 7 of each face.'),
  ).toBeVisible();
  await expect(rowsOf(page, 'Rolled for people').first()).toHaveAccessibleName(
    '1 inside the range 1',
  );
  await expect(rowsOf(page, 'Rolled for people').last()).toHaveAccessibleName(
    '6 above the range 11',
  );
});
