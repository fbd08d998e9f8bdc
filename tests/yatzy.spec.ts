import type { Page } from '@playwright/test';
import { faceOf } from '../src/lib/rules/card/boxes';
import { newSample, rollThese } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { button, endHeading, score, tab } from './support/play';
import { lastRound } from './support/positions';
import { openGame } from './support/store';

async function start(page: Page, ...choices: string[]) {
  await page.goto('./new');
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Ann');
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await button(page, 'Start').click();
}

async function write(page: Page, name: string, value: RegExp | string) {
  await button(page, new RegExp(`^${name}: `)).tap();
  await page.getByRole('dialog').getByRole('button', { name: value, exact: true }).tap();
}

test('the last turn of Yatzy with app dice adds up, with the upper bonus of 50', async ({
  page,
}) => {
  const start = newSample(['Ann'], { rules: 'yatzy' });
  const sample = lastRound(start, { box: 'chance', column: 1 }, ({ box }) => {
    const face = faceOf(box);
    return face && [face, face, face, face, face];
  });
  await openGame(page, rollThese(sample, [5, 3, 5, 5, 3]));
  await score(page, 'Chance');
  await expect(endHeading(page)).toBeVisible();
  await expect(tab(page, `Ann ${105 + 50 + 21}`)).toBeVisible();
});

test('Yatzy with real dice takes faces, values and a correction', async ({ page }) => {
  await start(page, 'Yatzy', 'Real dice');
  await button(page, /^One pair: /).tap();
  await expect(page.getByText('The sum of the matching dice only:')).toBeVisible();
  await button(page, '12 → 12').tap();
  await write(page, 'One pair', '10 → 10');
  for (const face of '33555') await page.keyboard.press(face);
  await score(page, 'Two pairs');
  await expect(tab(page, 'Ann 26')).toBeVisible();
  await write(page, 'Yatzy', 'I got it → 50');
  await expect(page.getByText('Yatzy!')).toBeVisible();
  await expect(tab(page, 'Ann 76')).toBeVisible();
});

test('a second Kniffel can be written with its 50', async ({ page }) => {
  await start(page, 'Kniffel', 'Real dice');
  await write(page, 'Yahtzee', 'I got it → 50');
  await write(page, 'Fours', /^five 4s.*20 \+ 50$/);
  await expect(tab(page, 'Ann 120')).toBeVisible();
});
