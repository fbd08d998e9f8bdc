import type { Page } from '@playwright/test';
import { getAll } from '../tools/browser/database';
import { resize } from './support/fit';
import { expect, test } from './support/fixtures';
import { setPhoneLanguages, wordsIn } from './support/languages';
import { expectSeats } from './support/lists';
import { button, openMenu, roll, startGame, tab } from './support/play';
import { resultOf } from './support/results';
import { storeGames } from './support/store';

const field = (page: Page, seat: number) => page.getByRole('textbox', { name: `Player ${seat}` });

test('a first game is Triple, with app dice, for one', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'New game' }).click();
  await expect(page.getByRole('textbox')).toHaveCount(1);
  await expect(page.getByText('About 10 minutes')).toBeVisible();
  await expect(page.getByLabel('Allow hints')).toBeHidden();
  await button(page, 'Start').click();
  await expect(page.getByRole('tab')).toHaveAccessibleName('Player 1, 0 points, to play');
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

test('with the keyboard up, nothing covers the name that is being typed', async ({ page }) => {
  await page.goto('./new');
  for (const height of [270, 400]) {
    await resize(page, { width: 360, height });
    await page.reload();
    for (let seat = 2; seat <= 8; seat++) {
      await button(page, 'Add player').press('Enter');
      await expect(field(page, seat)).toBeFocused();
      const clear = await field(page, seat).evaluate((input) => {
        const { x, top, bottom } = input.getBoundingClientRect();
        return [top + 1, bottom - 1].every((y) => document.elementFromPoint(x + 30, y) === input);
      });
      expect(clear, `seat ${seat} at ${height} px`).toBe(true);
    }
  }
});

test('a change of language keeps the names that have been typed', async ({ page }) => {
  await page.goto('./new');
  await field(page, 1).fill('Ann');
  await setPhoneLanguages(page, ['de']);
  await expect(button(page, wordsIn('de').setup.start)).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('Ann');
  await expect(page.getByRole('textbox')).toBeFocused();
});

test('house rules are offered where they fit, remembered for each game, and explained in Help', async ({
  page,
}) => {
  const line = button(page, /^House rules/);
  const radio = (name: string) => page.getByRole('radio', { name, exact: true });
  await page.goto('./new');
  await line.click();
  await expect(page.getByLabel(/^Second five alike|^Forced Yatzy/)).toHaveCount(0);
  await radio('×1, then ×2, then ×3').check();
  await page.getByLabel('The bonus needs').pressSequentially('70');
  await button(page, 'Done').click();
  await expect(page.getByLabel('The bonus needs')).toHaveAccessibleDescription(/from 1 to 63/);
  await page.keyboard.press('Escape');
  await expect(line).toHaveAccessibleName('House rules ×1, then ×2, then ×3');

  await radio('Yatzy').check();
  await expect(line).toHaveAccessibleName('House rules None');
  await line.click();
  await expect(radio('×1, then ×2, then ×3')).toHaveCount(0);
  await page.getByLabel('Forced Yatzy').check();
  await expect(page.getByLabel('The bonus needs')).toHaveValue('42');
  await button(page, 'Done').click();
  await button(page, 'Start').click();
  await openMenu(page, 'How to play');
  await expect(page.getByText('Only the first open box of a column')).toBeVisible();
  await expect(page.getByText('When Ones to Sixes reach 42')).not.toContainText('Three of each');
  expect(await getAll(page, 'games')).toMatchObject([
    { setup: { rules: 'yatzy', house: { order: 'down', bonusAt: 42 } } },
  ]);

  await page.goto('./new');
  await expect(line).toHaveAccessibleName('House rules Forced Yatzy');
  await expect(page.getByText('House rules · About 4 minutes')).toBeInViewport();
  await radio('Triple').check();
  await expect(line).toHaveAccessibleName('House rules ×1, then ×2, then ×3');
  await line.click();
  await button(page, 'No house rules').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('tab')).toBeVisible();
  await page.goto('./new');
  await expect(line).toHaveAccessibleName('House rules None');
});

test('a fair head start is suggested from the averages, and given only when asked for', async ({
  page,
}) => {
  const line = button(page, /^Head start/);
  await storeGames(
    page,
    [20, 25, 30].map((chance) => resultOf({ Ann: { chance }, Ben: { chance: 7 } })),
  );
  await page.goto('./new');
  await field(page, 1).fill('Ann');
  await expect(line).toHaveCount(0);
  await button(page, 'Add player').click();
  await field(page, 2).fill('Ben');
  await expect(line).toHaveAccessibleName('Head start None');
  await page.getByRole('radio', { name: 'Classic' }).check();
  await expect(line).toHaveAccessibleName('Head start Fair would be: Ben +18');
  await line.click();
  await button(page, /^Make it fair/).click();
  await expect(page.getByRole('textbox', { name: 'Ben' })).toHaveValue('18');
  await button(page, 'Done').click();
  await button(page, 'Move seat 2 up').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('tab')).toHaveText([/Ben\s*18/, /Ann\s*0/]);

  await page.goto('./new');
  await expect(line).toHaveAccessibleName('Head start Ben +18');
  await page.getByRole('radio', { name: 'Triple' }).check();
  await expect(line).toHaveAccessibleName('Head start None');
});
