import type { Page } from '@playwright/test';
import { newSample, send } from '../tools/samples/games';
import { WITH_MOTION, expect, ONLINE_ONLY, test } from './support/fixtures';
import {
  box,
  button,
  die,
  endHeading,
  faces,
  openMenu,
  score,
  startGame,
  tab,
  undoButton,
} from './support/play';
import { openGame } from './support/store';

test.use(WITH_MOTION);

test.use(ONLINE_ONLY);

const realDice = (names: string[], rules: 'triple' | 'classic-joker' = 'triple') =>
  newSample(names, { dice: 'real', rules });

/** Two taps: a box, then one of its values. */
async function write(page: Page, name: string, value: RegExp | string) {
  // On a shared sheet every player has such a box, and the name says whose it is.
  const player = await page.getByRole('tab', { selected: true }).getAttribute('aria-label');
  await button(
    page,
    new RegExp(`^${name}: [^,]*(, and [^,]*)?(, ${player!.split(' ')[0]})?$`),
  ).tap();
  await page.getByRole('dialog').getByRole('button', { name: value, exact: true }).tap();
}

async function enter(page: Page, dice: number[]) {
  for (const face of dice) await button(page, `Add a ${face}`).tap();
}

const showing = (page: Page, name: string) =>
  expect(tab(page, name)).toHaveAttribute('aria-selected', 'true');

test('two people keep score for a whole game, and put their mistakes right', async ({ page }) => {
  test.setTimeout(180_000);
  await page.goto('./');
  await startGame(page, ['Ann', 'Ben'], { classic: true, realDice: true });

  const rounds = [
    ['Ones', 'three 1s → 3', [1, 1, 2, 3, 4]],
    ['Twos', 'three 2s → 6', [2, 2, 2, 3, 4]],
    ['Threes', 'three 3s → 9', [3, 3, 1, 1, 4]],
    ['Fours', 'three 4s → 12', [4, 4, 4, 4, 1]],
    ['Fives', 'three 5s → 15', [5, 1, 2, 2, 4]],
    ['Sixes', 'two 6s → 12', [6, 6, 6, 1, 1]],
    ['Three of a kind', '20 → 20', [5, 5, 5, 6, 4]],
    ['Four of a kind', 'Cross it out: no points', [2, 2, 2, 2, 5]],
    ['Full house', 'I got it → 25', [3, 3, 3, 2, 2]],
    ['Small straight', 'I got it → 30', [1, 2, 3, 3, 4]],
    ['Large straight', 'Cross it out: no points', [2, 3, 4, 5, 6]],
    ['Yahtzee', 'Cross it out: no points', [1, 2, 2, 2, 2]],
    ['Chance', '22 → 22', [6, 6, 5, 1, 1]],
  ] as const;

  for (const [name, value, dice] of rounds) {
    await showing(page, 'Ann');
    if (name === 'Twos') {
      await write(page, 'Chance', '30 → 30');
      await expect(tab(page, 'Ann 33')).toBeVisible();
      await undoButton(page).tap();
      await expect(tab(page, 'Ann 3')).toHaveAttribute('aria-selected', 'true');
    }
    await write(page, name, value);
    await showing(page, 'Ben');
    if (name === 'Fours') {
      await enter(page, [4, 4, 2, 4, 1]);
      expect(await faces(page)).toEqual([4, 4, 2, 4, 1]);
      await die(page, 3).tap();
      await enter(page, [4]);
      await expect(die(page, 3)).toHaveAccessibleName('Die 3: 4');
      await page.reload();
      expect(await faces(page)).toEqual(dice);
    } else await enter(page, [...dice]);
    await score(page, name);
  }

  await expect(endHeading(page)).toHaveText('Ben wins');
  await expect(tab(page, 'Ben 205')).toBeVisible();
  await tab(page, 'Ann 154').tap();
  await write(page, 'Sixes', 'three 6s → 18');
  await expect(tab(page, 'Ann 195')).toBeVisible();
  await write(page, 'Large straight', 'I got it → 40');
  await expect(endHeading(page)).toHaveText('Ann wins');

  await page.goto('./scores');
  await expect(page.getByRole('listitem')).toHaveText([/Ann.*235/, /Ben.*205/]);
  await expect(page.getByRole('radio', { name: 'Real dice' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'App dice' })).toHaveCount(0);
});

test('a box offers only the values that it can hold, with no scrolling', async ({ page }) => {
  const entry = { points: 50, extra: 0, dice: null };
  await openGame(
    page,
    send(realDice(['Ann']), { type: 'write', seat: 0, box: 'yahtzee', column: 3, entry }),
  );
  const values = page.getByRole('dialog').getByRole('button', { name: /(→ \d+|no points)$/ });
  await button(page, 'Threes ×3: open').tap();
  await expect(values).toHaveCount(5);
  await expect(button(page, /^five 3s/)).toHaveAccessibleName('five 3s → 45 + 100');
  await expect(values.nth(3)).toHaveAccessibleName('three 3s → 27');
  await button(page, 'Close').tap();
  await button(page, 'Chance ×3: open').tap();
  await expect(values).toHaveCount(24);
  expect(await page.getByRole('dialog').evaluate((d) => d.scrollHeight - d.clientHeight)).toBe(0);
  await button(page, 'five 4s → 60 + 100').tap();
  await expect(tab(page, 'Ann 310')).toBeVisible();
});

test('taking away a Yahtzee asks what becomes of its extra bonus', async ({ page }) => {
  await openGame(page, realDice(['Ann']));
  await write(page, 'Yahtzee ×1', 'I got it → 50');
  await enter(page, [4, 4, 4, 4, 4]);
  await score(page, 'Fours ×1');
  await expect(tab(page, 'Ann 170')).toBeVisible();
  await write(page, 'Yahtzee ×1', 'Cross it out: no points');
  await button(page, 'Keep the bonus').tap();
  await expect(tab(page, 'Ann 120')).toBeVisible();
  await undoButton(page).tap();
  await write(page, 'Yahtzee ×1', 'Clear box');
  await button(page, 'Remove the bonus').tap();
  await expect(tab(page, 'Ann 20')).toBeVisible();
});

test('moving a Yahtzee to where it was meant offers the bonus that follows', async ({ page }) => {
  await openGame(page, realDice(['Ann']));
  await write(page, 'Yahtzee ×1', 'I got it → 50');
  await write(page, 'Threes ×2', 'five 3s → 30');
  await write(page, 'Yahtzee ×1', 'Move…');
  await button(page, /^Yahtzee ×2: score 100/).tap();
  await button(page, 'Add the bonus').tap();
  await expect(tab(page, 'Ann 230')).toBeVisible();
});

test('an entry moves to another box, or swaps with it', async ({ page }) => {
  await openGame(page, realDice(['Ann']));
  const target = (name: string) => page.getByRole('dialog').getByRole('button', { name });
  await enter(page, [5, 5, 5, 2, 2]);
  await score(page, 'Fives ×1');
  await write(page, 'Fives ×1', 'Move…');
  await target('Full house ×3: score 75').tap();
  await expect(button(page, 'Full house ×3: 75')).toBeVisible();
  await write(page, 'Twos ×2', 'one 2 → 4');
  await write(page, 'Twos ×2', 'Move…');
  await target('Full house ×3: 75').tap();
  await target('Cross it out: no points').tap();
  await expect(button(page, 'Twos ×2: 8')).toBeVisible();
  await expect(tab(page, 'Ann 8')).toBeVisible();
});

test('a swap says what it comes to, and a move what becomes of a bonus', async ({ page }) => {
  await openGame(page, realDice(['Ann']));
  const sheet = page.getByRole('dialog');
  for (const [dice, name] of [
    [[6, 6, 6, 6, 6], 'Yahtzee ×1'],
    [[5, 5, 5, 5, 5], 'Fives ×1'],
    [[3, 3, 3, 2, 5], 'Threes ×1'],
    [[2, 2, 2, 4, 5], 'Twos ×2'],
  ]) {
    await enter(page, dice);
    await score(page, name);
  }
  await write(page, 'Threes ×1', 'Move…');
  await sheet.getByRole('button', { name: 'Twos ×2: 12' }).tap();
  await expect(sheet).toContainText(/Twos ×2 goes from 12 to 4\.\s*Threes ×1 goes from 9 to 0\./);
  await button(page, 'Swap').tap();
  await expect(tab(page, 'Ann 179')).toBeVisible();
  await write(page, 'Fives ×1', 'Move…');
  await sheet.getByRole('button', { name: 'Fives ×3: open' }).tap();
  await expect(sheet).toContainText('Its extra bonus of 100 does not move with it');
});

test('an entry on the wrong card moves to the right one', async ({ page }) => {
  await openGame(page, realDice(['Ann', 'Ben']));
  await write(page, 'Sixes ×2', 'three 6s → 36');
  await showing(page, 'Ben');
  await tab(page, 'Ann').tap();
  await write(page, 'Sixes ×2', 'Move…');
  await page.getByRole('combobox', { name: 'Card' }).selectOption('Ben’s card');
  await button(page, 'Sixes ×2: score 36').tap();
  await showing(page, 'Ann 0');
  await expect(tab(page, 'Ben 36')).toBeVisible();
  await page.reload();
  await undoButton(page).tap();
  await expect(tab(page, 'Ben 0')).toBeVisible();
  await expect(tab(page, 'Ann 36')).toBeVisible();
});

test('a tap on a card in mid-slide opens no box', async ({ page }) => {
  await openGame(page, realDice(['Ann', 'Ben']));
  await page.locator('.gliding').waitFor();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await tab(page, 'Ben').tap();
  await page.evaluate(() => (document.querySelector('.track').getAnimations()[0].currentTime = 80));
  await page.touchscreen.tap(330, 100);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await write(page, 'Ones ×1', 'one 1 → 1');
  await expect(tab(page, 'Ben 1')).toBeVisible();
});

test('the forced joker warns, and does not block', async ({ page }) => {
  await openGame(page, realDice(['Ann'], 'classic-joker'));
  await write(page, 'Yahtzee', 'Cross it out: no points');
  await enter(page, [2, 2, 2, 2, 2]);
  await box(page, 'Chance').tap();
  await expect(page.getByRole('main').getByText('Five 2s must go in Twos.')).toBeVisible();
  await box(page, 'Chance').tap();
  await expect(button(page, 'Chance: 10')).toBeVisible();
});

test('anybody may write out of turn, and a late joiner catches up', async ({ page }) => {
  await openGame(page, realDice(['Ann', 'Ben']));
  await tab(page, 'Ben').tap();
  await write(page, 'Ones ×1', 'one 1 → 1');
  await showing(page, 'Ann');
  await write(page, 'Ones ×1', 'two 1s → 2');
  await openMenu(page, /^Players/);
  await page.getByRole('textbox', { name: 'New player' }).fill('Cleo');
  await button(page, 'Done').tap();
  await showing(page, 'Cleo');
  await write(page, 'Ones ×1', 'none: no points');
  await showing(page, 'Ann');
  await tab(page, 'Ben').tap();
  await write(page, 'Ones ×1', 'four 1s → 4');
  await expect(tab(page, 'Ben 4')).toBeVisible();
  await showing(page, 'Ann');
  await tab(page, 'Ben').tap();
  await enter(page, [2, 2, 3, 4, 5]);
  await box(page, 'Twos ×1').tap();
  await expect(button(page, /^Score 4/)).toHaveAccessibleName(/Ben’s Twos ×1/);
});

test('each Undo puts that turn’s own dice back on the pad', async ({ page }) => {
  await openGame(page, realDice(['Ann', 'Ben']));
  await enter(page, [1, 1, 1, 2, 3]);
  await score(page, 'Ones ×1');
  await showing(page, 'Ben');
  await enter(page, [6, 6, 6, 6, 5]);
  await score(page, 'Sixes ×1');
  await undoButton(page).tap();
  await expect.poll(() => faces(page)).toEqual([6, 6, 6, 6, 5]);
  await undoButton(page).tap();
  await expect.poll(() => faces(page)).toEqual([1, 1, 1, 2, 3]);
});

test('dice can be typed', async ({ page }) => {
  await openGame(page, realDice(['Ann']));
  await button(page, 'Add a 1').waitFor();
  await page.keyboard.type('12346');
  await expect(die(page, 5)).toBeVisible();
  await page.keyboard.press('Backspace');
  await expect(die(page, 5)).toBeHidden();
  await page.keyboard.type('5');
  await expect(box(page, 'Large straight ×3')).toHaveAccessibleName(/score 120/);
});
