import type { Page } from '@playwright/test';
import { boxName } from '../src/lib/i18n/game-words';
import type { Dice } from '../src/lib/rules/dice/dice';
import { RULESETS } from '../src/lib/rules/rulesets';
import { expect, ONLINE_ONLY, test } from './support/fixtures';
import { button, endHeading, faces, roll, score, tab } from './support/play';

test.use(ONLINE_ONLY);

async function start(page: Page, ...choices: string[]) {
  await page.goto('./');
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Ann');
  await page.getByText('More options').click();
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await button(page, 'Start').click();
}

async function write(page: Page, name: string, value: RegExp | string) {
  await button(page, new RegExp(`^${name}: `)).tap();
  await page.getByRole('dialog').getByRole('button', { name: value, exact: true }).tap();
}

test('a whole game of Yatzy with app dice adds up', async ({ page }) => {
  test.setTimeout(90_000);
  await page.clock.install();
  await start(page, 'Yatzy');
  let [total, upper] = [0, 0];
  for (const rule of RULESETS.yatzy.boxes) {
    await roll(page);
    const points = rule.points((await faces(page)) as Dice);
    total += points;
    if (rule.face) upper += points;
    await score(page, boxName(rule.box));
    await page.clock.fastForward(1000);
  }
  await expect(endHeading(page)).toBeVisible();
  await expect(tab(page, `Ann ${total + (upper >= 63 ? 50 : 0)}`)).toBeVisible();
});

test('a whole game of Yatzy with real dice takes faces, values and a correction', async ({
  page,
}) => {
  test.setTimeout(90_000);
  await start(page, 'Yatzy', 'Real dice');
  await button(page, /^One pair: /).tap();
  await expect(page.getByText('The sum of the matching dice only:')).toBeVisible();
  await button(page, '12 → 12').tap();
  await write(page, 'One pair', '10 → 10');
  for (const [name, dice] of [
    ['Two pairs', '33555'],
    ['Three of a kind', '33555'],
    ['Full house', '33555'],
    ['Small straight', '23456'],
  ]) {
    for (const face of dice) await button(page, `Add a ${face}`).tap();
    await score(page, name);
  }
  await expect(tab(page, 'Ann 62')).toBeVisible();
  for (const name of ['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes']) {
    await write(page, name, /^three /);
  }
  await write(page, 'Four of a kind', '24 → 24');
  await write(page, 'Large straight', 'I got it → 20');
  await write(page, 'Yatzy', 'I got it → 50');
  await expect(page.getByText('Yatzy!')).toBeVisible();
  await write(page, 'Chance', '22 → 22');
  await expect(endHeading(page)).toBeVisible();
  await expect(tab(page, 'Ann 291')).toBeVisible();
});

test('a second Kniffel can be written with its 50', async ({ page }) => {
  await start(page, 'Classic', 'Kniffel', 'Real dice');
  await write(page, 'Yahtzee', 'I got it → 50');
  await write(page, 'Fours', /^five 4s.*20 \+ 50$/);
  await expect(tab(page, 'Ann 120')).toBeVisible();
});
