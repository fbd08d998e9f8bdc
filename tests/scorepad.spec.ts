import type { Page } from '@playwright/test';
import { newSample, send } from '../tools/samples/games';
import { expect, test, WITH_MOTION } from './support/fixtures';
import { expectHighScores } from './support/lists';
import {
  box,
  button,
  die,
  endHeading,
  faces,
  openMenu,
  score,
  scoreButton,
  tab,
  undoButton,
} from './support/play';
import { resultOf } from './support/results';
import { openGame } from './support/store';

const realDice = (names: string[], rules = 'triple') => newSample(names, { dice: 'real', rules });

/** Writes a box with no taps, as the pad would have. */
const written = (sample, seat, box, points, { column = 1, extra = 0, dice = null } = {}) =>
  send(sample, { type: 'write', seat, box, column, entry: { points, extra, dice } });

const withYahtzee = () => written(realDice(['Ann']), 0, 'yahtzee', 50);

const inDialog = (page: Page, name: RegExp | string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

/** Two taps: a box, then one of its values. On a shared sheet, say whose box it is. */
async function write(page: Page, name: string, value: RegExp | string, whose = '') {
  await button(page, new RegExp(`^${name}: .*${whose}$`)).click();
  await inDialog(page, value).click();
}

async function type(page: Page, dice: string) {
  await button(page, 'Add a 1').waitFor();
  await page.keyboard.type(dice);
}

const showing = (page: Page, name: string) =>
  expect(tab(page, name)).toHaveAttribute('aria-selected', 'true');

test('two people keep score to the end, by value and by dice, and put their mistakes right', async ({
  page,
}) => {
  const full = resultOf({ Ann: { sixes: 12 }, Ben: { sixes: 18 } });
  const lastRoundToCome = [1, 2].reduce((sample) => send(sample, { type: 'undo' }), full);
  await openGame(page, lastRoundToCome);
  await write(page, 'Chance', '30 → 30', 'Ann');
  await expect(tab(page, 'Ann 42')).toBeVisible();
  await undoButton(page).click();
  await showing(page, 'Ann 12');
  await write(page, 'Chance', '22 → 22', 'Ann');

  await showing(page, 'Ben');
  for (const face of [4, 6, 2, 4, 1]) await button(page, `Add a ${face}`).click();
  await die(page, 3).click();
  await button(page, 'Add a 4').click();
  await expect(die(page, 3)).toHaveAccessibleName('Die 3: 4');
  await page.reload();
  expect(await faces(page)).toEqual([4, 6, 4, 4, 1]);
  await score(page, 'Chance');
  await expect(endHeading(page)).toHaveText('Ben wins');

  await tab(page, 'Ann 34').click();
  await write(page, 'Sixes', 'three 6s → 18', 'Ann');
  await expect(endHeading(page)).toHaveText('Ann wins');
  await expectHighScores(page, [/Ann.*40/, /Ben.*37/]);
  // With only one kind of dice there is nothing to choose.
  await expect(page.getByRole('radio')).toHaveCount(0);
});

test('a box offers only the values that it can hold, with no scrolling', async ({ page }) => {
  await openGame(page, written(realDice(['Ann']), 0, 'yahtzee', 50, { column: 3 }));
  const values = page.getByRole('dialog').getByRole('button', { name: /(→ \d+|no points)$/ });
  await button(page, 'Threes ×3: open').click();
  await expect(values).toHaveCount(5);
  await expect(button(page, /^five 3s/)).toHaveAccessibleName('five 3s → 45 + 100');
  await expect(values.nth(3)).toHaveAccessibleName('three 3s → 27');
  await button(page, 'Close').click();
  await button(page, 'Chance ×3: open').click();
  await expect(values).toHaveCount(24);
  expect(await page.getByRole('dialog').evaluate((d) => d.scrollHeight - d.clientHeight)).toBe(0);
  await button(page, 'five 4s → 60 + 100').click();
  await expect(tab(page, 'Ann 310')).toBeVisible();
});

test('the pad asks what becomes of an extra bonus when its Yahtzee or its box is changed', async ({
  page,
}) => {
  const bonus = written(withYahtzee(), 0, 'fours', 20, { extra: 100 });
  await openGame(page, written(bonus, 0, 'threes', 15, { column: 2 }));
  await write(page, 'Yahtzee ×1', 'Cross it out: no points');
  await button(page, 'Keep the bonus').click();
  await expect(tab(page, 'Ann 150')).toBeVisible();
  await undoButton(page).click();
  await write(page, 'Yahtzee ×1', 'Clear box');
  await button(page, 'Remove the bonus').click();
  await expect(tab(page, 'Ann 50')).toBeVisible();
  await undoButton(page).click();
  await write(page, 'Fours ×1', 'Move…');
  await inDialog(page, 'Fours ×3: open').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Its extra bonus of 100 does not move with it',
  );

  await openGame(page, written(withYahtzee(), 0, 'threes', 15, { column: 2 }));
  await write(page, 'Yahtzee ×1', 'Move…');
  await inDialog(page, /^Yahtzee ×2: score 100/).click();
  await button(page, 'Add the bonus').click();
  await expect(tab(page, 'Ann 230')).toBeVisible();
});

test('a second five of a kind in any box is scored again when its 50 is crossed out', async ({
  page,
}) => {
  const house = { secondFive: 'any-box' };
  const start = newSample(['Ann'], { dice: 'real', rules: 'classic', house });
  const fifty = written(start, 0, 'yahtzee', 50);
  await openGame(page, written(fifty, 0, 'large-straight', 40, { extra: 50 }));
  await write(page, 'Chance', '30 → 30 + 50');
  await expect(tab(page, 'Ann 220')).toBeVisible();
  await write(page, 'Yahtzee', 'Cross it out: no points');
  await button(page, 'Remove the bonus').click();
  await expect(page.getByRole('dialog')).toContainText('What does it score in Chance?');
  await inDialog(page, '15 → 15').click();
  await expect(tab(page, 'Ann 15')).toBeVisible();
});

test('an entry swaps with another, which is scored again from its dice or else asked for', async ({
  page,
}) => {
  let sample = written(realDice(['Ann']), 0, 'threes', 9, { dice: [3, 3, 3, 2, 5] });
  sample = written(sample, 0, 'twos', 6, { column: 2, dice: [2, 2, 2, 4, 5] });
  await openGame(page, written(sample, 0, 'ones', 1));
  await write(page, 'Threes ×1', 'Move…');
  await inDialog(page, /^Twos ×2: 12/).click();
  await expect(page.getByRole('dialog')).toContainText(
    /Twos ×2 goes from 12 to 4\.\s*Threes ×1 goes from 9 to 0\./,
  );
  await button(page, 'Swap').click();
  await expect(tab(page, 'Ann 5')).toBeVisible();

  await write(page, 'Ones ×1', 'Move…');
  await inDialog(page, /^Twos ×2: 4/).click();
  await inDialog(page, 'two 2s → 8').click();
  await expect(button(page, 'Ones ×1: 0')).toBeVisible();
  await expect(tab(page, 'Ann 8')).toBeVisible();
});

test('an entry on the wrong card moves to the right one, and one Undo moves it back', async ({
  page,
}) => {
  await openGame(page, written(realDice(['Ann', 'Ben']), 0, 'sixes', 18, { column: 2 }));
  await tab(page, 'Ann').click();
  await write(page, 'Sixes ×2', 'Move…');
  await page.getByRole('combobox', { name: 'Card' }).selectOption('Ben’s card');
  await button(page, 'Sixes ×2: score 36').click();
  await showing(page, 'Ann 0');
  await expect(tab(page, 'Ben 36')).toBeVisible();
  await undoButton(page).click();
  await expect(tab(page, 'Ben 0')).toBeVisible();
  await expect(tab(page, 'Ann 36')).toBeVisible();
});

test.describe(() => {
  test.use(WITH_MOTION);

  test('a tap on a card in mid-slide opens no box', async ({ page }) => {
    await openGame(page, realDice(['Ann', 'Ben']));
    const browser = await page.context().newCDPSession(page);
    await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await tab(page, 'Ben').click();
    await page.waitForFunction(() => {
      const slides = document
        .getAnimations()
        .filter(({ effect }) => effect.target.matches('[role=tabpanel], :has([role=tabpanel])'));
      for (const slide of slides) slide.currentTime = slide.effect.getComputedTiming().duration / 3;
      return slides.length;
    });
    await page.touchscreen.tap(330, 100);
    await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await write(page, 'Ones ×1', 'one 1 → 1');
    await expect(tab(page, 'Ben 1')).toBeVisible();
  });
});

test('the forced joker warns, and does not block', async ({ page }) => {
  await openGame(page, written(realDice(['Ann'], 'classic-joker'), 0, 'yahtzee', 0));
  await type(page, '22222');
  await box(page, 'Chance').click();
  await expect(page.getByRole('main').getByText('Five 2s must go in Twos.')).toBeVisible();
  await box(page, 'Chance').click();
  await expect(button(page, 'Chance: 10')).toBeVisible();
});

test('anybody may write out of turn, and the card of whoever is behind is then shown', async ({
  page,
}) => {
  await openGame(page, realDice(['Ann', 'Ben']));
  await tab(page, 'Ben').click();
  await type(page, '22345');
  await box(page, 'Twos ×1').click();
  await expect(scoreButton(page)).toHaveAccessibleName(/^Score 4.*Ben’s Twos ×1/);
  await scoreButton(page).click();
  await showing(page, 'Ann');
  await write(page, 'Ones ×1', 'two 1s → 2');
  await openMenu(page, /^Players/);
  await page.getByRole('textbox', { name: 'New player' }).fill('Cleo');
  await button(page, 'Done').click();
  await showing(page, 'Cleo');
});

test('dice can be typed, and each Undo puts that turn’s own dice back on the pad', async ({
  page,
}) => {
  await openGame(page, written(realDice(['Ann', 'Ben']), 0, 'ones', 3, { dice: [1, 1, 1, 2, 3] }));
  await type(page, '12346');
  await expect(die(page, 5)).toBeVisible();
  await page.keyboard.press('Backspace');
  await expect(die(page, 5)).toBeHidden();
  await type(page, '5');
  await score(page, 'Large straight ×3');
  await expect(tab(page, 'Ben 120')).toBeVisible();
  await undoButton(page).click();
  await expect.poll(() => faces(page)).toEqual([1, 2, 3, 4, 5]);
  await undoButton(page).click();
  await expect.poll(() => faces(page)).toEqual([1, 1, 1, 2, 3]);
});
