import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { expectSeats } from './support/lists';
import { button, openMenu, roll, startGame, tab } from './support/play';

const field = (page: Page, seat: number) => page.getByRole('textbox', { name: `Player ${seat}` });

test('a first game is Triple, with app dice, for one', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'New game' }).click();
  await expect(page.getByRole('textbox')).toHaveCount(1);
  await expect(page.getByText('About 10 minutes')).toBeVisible();
  await expect(page.getByLabel('Allow hints')).toBeHidden();
  await button(page, 'Start').click();
  await expect(page.getByRole('tab')).toHaveAccessibleName('Player 1 0, to play');
  await expect(page.getByText('Round 1 of 39')).toBeVisible();
  await roll(page);
});

test('a table seats eight, with a message at each name that is taken or too long', async ({
  page,
}) => {
  await page.goto('./new');
  for (let added = 0; added < 7; added++) await button(page, 'Add player').press('Enter');
  await expect(button(page, 'Add player')).toBeDisabled();
  await field(page, 1).fill('Ann');
  await field(page, 2).fill(' ANN ');
  await button(page, 'Start').click();
  await expect(field(page, 2)).toHaveAccessibleDescription(/already taken/);
  await expect(field(page, 2)).toBeFocused();
  await field(page, 2).fill('x'.repeat(21));
  await expect(field(page, 2)).toHaveAccessibleDescription(/20 characters/);
  await field(page, 2).fill('👨‍👩‍👧‍👦'.repeat(20));
  await button(page, 'Start').click();
  await expect(page.getByRole('tab')).toHaveCount(8);
  await expect(tab(page, 'Player 8')).toHaveCount(1);
});

test('the last table is remembered and can be changed, and its game is not replaced', async ({
  page,
}) => {
  await page.goto('./');
  await startGame(page, ['Ann', 'Ben', 'Cleo'], { classic: true, jokers: true });
  await openMenu(page, 'Home');
  await page.getByRole('link', { name: 'New game' }).click();
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
  await expect(page.getByLabel('Jokers')).toBeChecked();
  await button(page, 'Remove seat 1').click();
  await button(page, 'Move seat 2 up').click();
  await button(page, 'Seat Ann').click();
  await page.getByRole('radio', { name: 'Real dice' }).check();
  await button(page, 'Start').click();
  await expectSeats(page, ['Cleo', 'Ben', 'Ann']);
  await expect(button(page, 'Add a 1')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveText([
    /Cleo.*Ann/s,
    /Ann.*Cleo/s,
  ]);
});

test('a computer is described, lengthens the game, and keeps its level when it is moved', async ({
  page,
}) => {
  await page.goto('./new');
  await button(page, 'Add computer').click();
  await expect(page.getByText('A good rival. It scores about 1600.')).toBeVisible();
  await expect(page.getByText('About 15 minutes')).toBeVisible();
  await page.getByText('More options').click();
  await expect(page.getByLabel('Allow hints')).toBeChecked();
  const kinds = page.getByRole('option', { selected: true });
  await page.getByRole('combobox').last().selectOption({ label: 'Expert' });
  await button(page, /^Move.* 2/).click();
  await expect(kinds).toHaveText(['Expert', 'Person']);
  await button(page, /^Move.* 2/).click();
  await expect(kinds).toHaveText(['Person', 'Expert']);
});
