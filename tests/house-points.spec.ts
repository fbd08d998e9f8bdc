import type { Page } from '@playwright/test';
import { newSample, send } from '../tools/samples/games';
import { cellsOf } from '../src/lib/rules/card/card';
import { resize } from './support/fit';
import { expect, ONLINE_ONLY, test } from './support/fixtures';
import { button, endHeading, openMenu, tab, undoButton } from './support/play';
import { openGame } from './support/store';

test.use(ONLINE_ONLY);

const pad = (rules = 'classic') => newSample(['Ann', 'Ben'], { rules, dice: 'real' });
const row = (page: Page) => button(page, /^House points: /);
const points = (page: Page) => page.getByRole('textbox', { name: 'Points' });

test('house points are given, corrected, undone and removed', async ({ page }) => {
  await openGame(page, pad());
  await expect(row(page)).toBeHidden();
  await openMenu(page, 'House points');
  await button(page, 'Add points').tap();
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 1 to 999.');
  await page.getByRole('radio', { name: 'Minus' }).check();
  await points(page).fill('20');
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>Off</b> the table');
  await button(page, 'Add points').tap();
  await expect(tab(page, 'Ann −20')).toBeVisible();
  await page.reload();
  await expect(row(page)).toHaveText('−20');
  await expect(page.getByRole('tabpanel').getByText('<b>Off</b> the table')).toBeVisible();

  await row(page).tap();
  await button(page, /^Change −20/).tap();
  await points(page).fill('5');
  await button(page, 'Save').tap();
  await expect(tab(page, 'Ann −5')).toBeVisible();
  await undoButton(page).tap();
  await row(page).tap();
  await button(page, /^Change −20/).tap();
  await button(page, 'Remove').tap();
  await expect(tab(page, 'Ann 0')).toBeVisible();
  await expect(row(page)).toBeHidden();
});

test('after the end they can win the game, with a mark and no high score', async ({ page }) => {
  const start = pad();
  const writes = cellsOf(start.game.seats[0].card).flatMap((cell) =>
    [0, 1].map((seat) => {
      const entry = { points: cell.box === 'chance' ? 20 - seat : 0, extra: 0, dice: null };
      return { type: 'write', seat, ...cell, entry };
    }),
  );
  await openGame(page, writes.reduce(send, start));
  await button(page, 'House points').tap();
  await page.getByRole('combobox', { name: 'Card' }).selectOption('Ben’s card');
  await points(page).fill('50');
  await button(page, 'Add points').tap();
  await expect(endHeading(page)).toHaveText('Ben wins');
  await expect(page.getByRole('listitem').first()).toHaveText(/Ben.*with house points\s*69\*/s);
  await page.goto('./history');
  await expect(page.getByRole('link', { name: /Ben won.*with house points.*69\*/ })).toBeVisible();
  await page.goto('./scores');
  await expect(page.getByRole('listitem')).toHaveText([/Ann.*20/]);
});

for (const rules of ['triple', 'yatzy']) {
  test(`their row fits with every box of ${rules}, from 360×560 up`, async ({ page }) => {
    const entry = { points: -999, note: 'W'.repeat(40) };
    await openGame(page, send(pad(rules), { type: 'house', seat: 0, index: 0, entry }));
    const card = page.getByRole('tabpanel').first();
    for (const height of [560, 600, 667, 700, 780, 844, 900, 1100]) {
      await resize(page, { width: 360, height });
      await expect(row(page)).toBeInViewport({ ratio: 0.97 });
      expect(await card.evaluate((one) => one.scrollHeight - one.clientHeight)).toBeLessThan(2);
    }
  });
}
