import { newSample } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { button, openMenu } from './support/play';
import { storeGame } from './support/store';

test('Back closes the menu, and the help gives the rules of the game in hand', async ({ page }) => {
  await storeGame(page, newSample(['Ann'], { rules: 'classic-joker' }));
  await page.goto('./');
  await page.getByRole('link', { name: /^Continue/ }).click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/game\?id=/);
  await openMenu(page, 'How to play');
  await expect(
    page.getByRole('heading', { name: 'The rules of Classic with jokers' }),
  ).toBeVisible();
  await expect(page.getByText('it must go in the upper box of its face')).toBeVisible();
  await expect(page.getByText('not affiliated')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('tab')).toBeVisible();
});

test('Settings shares this copy’s address, and has shortcuts only for a keyboard', async ({
  page,
  baseURL,
}) => {
  await page.goto('./settings');
  await button(page, 'Share Thrice').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(baseURL!);
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await expect(page.getByLabel('Keyboard shortcuts')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Keyboard shortcuts')).toBeChecked();
});
