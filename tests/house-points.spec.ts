import type { Page } from '@playwright/test';
import { newSample, send } from '../tools/samples/games';
import { resize } from './support/fit';
import { expect, test } from './support/fixtures';
import { expectHighScores } from './support/lists';
import { button, endHeading, openMenu, tab, undoButton } from './support/play';
import { resultOf } from './support/results';
import { openGame } from './support/store';

const row = (page: Page) => button(page, /^House points: /);
const points = (page: Page) => page.getByRole('textbox', { name: 'Points' });

test('house points are given, corrected, undone and removed', async ({ page }) => {
  await openGame(page, newSample(['Ann', 'Ben'], { rules: 'classic', dice: 'real' }));
  await expect(row(page)).toBeHidden();
  await openMenu(page, 'House points');
  await button(page, 'Add points').click();
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 1 to 999.');
  await page.getByRole('radio', { name: 'Minus' }).check();
  await points(page).fill('20');
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>Off</b> the table');
  await button(page, 'Add points').click();
  await expect(tab(page, 'Ann −20')).toBeVisible();
  await expect(row(page)).toHaveText('−20');
  await expect(page.getByRole('tabpanel').getByText('<b>Off</b> the table')).toBeVisible();

  await row(page).click();
  await button(page, /^Change −20/).click();
  await points(page).fill('5');
  await button(page, 'Save').click();
  await expect(tab(page, 'Ann −5')).toBeVisible();
  await undoButton(page).click();
  await row(page).click();
  await button(page, /^Change −20/).click();
  await button(page, 'Remove').click();
  await expect(tab(page, 'Ann 0')).toBeVisible();
  await expect(row(page)).toBeHidden();
});

test('after the end they can win the game, with a mark and no high score', async ({ page }) => {
  await openGame(page, resultOf({ Ann: { chance: 20 }, Ben: { chance: 19 } }));
  await openMenu(page, 'House points');
  await page.getByRole('combobox', { name: 'Card' }).selectOption('Ben’s card');
  await points(page).fill('50');
  await button(page, 'Add points').click();
  await expect(endHeading(page)).toHaveText('Ben wins');
  await expect(page.getByRole('listitem').first()).toHaveText(/Ben.*with house points\s*69\*/s);
  await page.goto('./history');
  await expect(page.getByRole('link', { name: /Ben won.*with house points.*69\*/ })).toBeVisible();
  await expectHighScores(page, [/Ann.*20/]);
});

test('their row fits with every box of Triple and of Yatzy, from 360×560 up', async ({ page }) => {
  const entry = { points: -999, note: 'W'.repeat(40) };
  for (const rules of ['triple', 'yatzy']) {
    const start = newSample(['Ann', 'Ben'], { rules, dice: 'real' });
    await openGame(page, send(start, { type: 'house', seat: 0, index: 0, entry }));
    const card = page.getByRole('tabpanel').first();
    for (const height of [560, 600, 667, 700, 780, 844, 900, 1100]) {
      await resize(page, { width: 360, height });
      await expect(row(page)).toBeInViewport({ ratio: 0.97 });
      expect(await card.evaluate((one) => one.scrollHeight - one.clientHeight)).toBeLessThan(2);
    }
  }
});
