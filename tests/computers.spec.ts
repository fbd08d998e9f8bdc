import type { Page } from '@playwright/test';
import { newSample, rollThese, send } from '../tools/samples/games';
import { expect, INSTALLED, test } from './support/fixtures';
import { oneShort } from './support/last-turn';
import { expectHighScores, rowsOf } from './support/lists';
import {
  box,
  button,
  die,
  endHeading,
  faces,
  openMenu,
  playTurn,
  roll,
  score,
  tab,
  undoButton,
} from './support/play';
import { SCRAPS } from './support/positions';
import { visitUntilStored } from './support/releases';
import { openGame, storeSettings } from './support/store';

function againstComputer() {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Robo', level: 'expert' },
  ];
  return rollThese(newSample([], { players }), SCRAPS);
}

const expectRound = (page: Page, round: number) =>
  expect(page.getByText(`Round ${round} of`)).toBeVisible();

test.describe('with no server', () => {
  test.use(INSTALLED);

  test('a computer plays, and the game is reviewed and counted', async ({ page, server }) => {
    await storeSettings(page, { pace: 'skip' });
    await visitUntilStored(page);
    await server.stop();
    await page.getByRole('link', { name: 'New game' }).click();
    await button(page, 'Add computer').click();
    await page.getByRole('combobox').last().selectOption('Expert');
    await button(page, 'Start').click();
    await playTurn(page);
    await expect(page.getByText(/^Expert bot: /)).toBeVisible();
    await expectRound(page, 2);
    await openMenu(page, 'Finish now');
    await page.getByRole('link', { name: 'Review' }).click();
    await page.getByText('Where the points came from').click();
    await expect(page.getByText(/Your choices cost/)).toBeVisible();
    await page.goto('./statistics');
    await expect(rowsOf(page, 'Head to head')).toContainText('Expert');
  });
});

test('in Forced Yatzy the hint, the computer and the review keep to the order', async ({
  page,
}) => {
  await storeSettings(page, { pace: 'skip' });
  const { players } = againstComputer().setup;
  const start = newSample([], { players, rules: 'yatzy', house: { order: 'down', bonusAt: 42 } });
  await openGame(page, send(rollThese(start, [1, 6, 6, 6, 6]), { type: 'hint', seat: 0 }));
  await button(page, 'Hint').click();
  await expect(button(page, /Hold \W?1\b/)).toBeVisible();
  await score(page, 'Ones');
  await expect(page.getByText(/^Robo: .*Ones/)).toBeVisible();
  await expectRound(page, 2);
  await openMenu(page, 'Finish now');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByText('Where the points came from').click();
  await expect(page.getByText(/Your choices cost/)).toBeVisible();
});

test('on 266 against 267 the Expert rolls on, and its total is no high score', async ({ page }) => {
  await storeSettings(page, { pace: 'skip' });
  await openGame(page, oneShort('expert'));
  await expect(endHeading(page)).toBeVisible();
  await expect(tab(page, 'Ben (?!266)2\\d\\d')).toBeVisible();
  await expectHighScores(page, [/Ann.*267/]);
});

test('a computer takes one turn with two tabs open, and the same turn again after Undo and a reload', async ({
  page,
  context,
}) => {
  await storeSettings(page, { pace: 'fast' });
  await openGame(page, againstComputer());
  const other = await context.newPage();
  await other.goto(page.url());
  await die(other, 1).waitFor();
  await score(page, 'Ones ×1');
  for (const each of [page, other]) await expectRound(each, 2);
  const move = await other.getByText(/^Robo: /).innerText();
  await tab(other, 'Robo').click();
  await expect(other.getByRole('cell', { name: /: open$/ })).toHaveCount(38);
  await other.close();

  await undoButton(page).click();
  await expect(tab(page, 'Robo 0')).toBeVisible();
  await expect(box(page, 'Ones ×1')).toBeVisible();
  expect(await faces(page)).toEqual(SCRAPS);
  await score(page, 'Chance ×1');
  await expect(die(page, 1)).toBeDisabled();
  await page.reload();
  await expect(page.getByText(move, { exact: true })).toBeVisible();
});

test('when the network goes before the app is stored, the menu opens and people play on', async ({
  page,
  server,
}) => {
  await page.route('**/*.bin', (route) => route.abort());
  await storeSettings(page, { pace: 'skip' });
  await openGame(page, againstComputer());
  await server.stop();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toContainText('Delete this game');
  await button(page, 'Close').click();
  await score(page, 'Ones ×1');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await button(page, 'Play on without it').click();
  await roll(page);
  await expectRound(page, 2);
});
