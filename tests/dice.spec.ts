import type { Page } from '@playwright/test';
import { newSample, playThese, rollThese, send } from '../tools/samples/games';
import { stallWrites } from './support/faults';
import { centreOf } from './support/fit';
import { expect, test, WITH_MOTION } from './support/fixtures';
import { box, button, die, faces, roll, rollButton, score, scoreButton } from './support/play';
import { fullHouse, SCRAPS } from './support/positions';
import { openGame, storeSettings } from './support/store';

const expectHeld = (page: Page, numbers: string) =>
  expect
    .poll(() =>
      page
        .getByRole('button', { pressed: true })
        .evaluateAll((all) => all.map((one) => one.ariaKeyShortcuts).join('')),
    )
    .toBe(numbers);

/** Puts a finger on the first die, and moves it straight to the last. Gives the way to lift it. */
async function press(page: Page, ...numbers: number[]) {
  const browser = await page.context().newCDPSession(page);
  for (const [at, number] of numbers.entries()) {
    const touchPoints = [await centreOf(die(page, number))];
    const type = at ? 'touchMove' : 'touchStart';
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  return () => browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.describe(() => {
  test.use(WITH_MOTION);

  const inTheAir = (page: Page) =>
    page.locator('button[aria-pressed]').evaluateAll((all) =>
      all
        .filter((one) => one.getAnimations({ subtree: true }).length > 0)
        .map((one) => one.ariaKeyShortcuts)
        .join(''),
    );
  const cubes = (page: Page) => page.locator('button[aria-pressed] > [aria-hidden]:visible');

  test('dice leave the table at the tap, and land only on a roll that is saved', async ({
    page,
  }) => {
    await openGame(page, fullHouse());
    await die(page, 2).tap();
    await expectHeld(page, '2');
    const letSave = await stallWrites(page);
    await rollButton(page).tap();
    await expect.poll(() => inTheAir(page)).toBe('1345');
    await die(page, 1).tap();
    expect(await faces(page)).toEqual([5, 3, 5, 5, 3]);
    await expect(rollButton(page)).toHaveText(/2 left/);

    await letSave();
    await expect(rollButton(page)).toHaveText(/1 left/);
    const { game } = send(fullHouse(), { type: 'roll', held: 0b00010 });
    expect(await faces(page)).toEqual(game.seats[0].rolls[1].dice);
    await expect.poll(() => inTheAir(page)).toBe('');
    await expectHeld(page, '2');

    await page.emulateMedia({ reducedMotion: 'reduce' });
    const letSaveAgain = await stallWrites(page);
    await rollButton(page).tap();
    expect(await inTheAir(page)).toBe('');
    await letSaveAgain();
    await expect(rollButton(page)).toHaveText(/none left/);
    expect(await inTheAir(page)).toBe('');
  });

  test('a die can be held while the others still tumble', async ({ page }) => {
    await openGame(page, newSample(['Ann']));
    const browser = await page.context().newCDPSession(page);
    await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await roll(page);
    await expect(cubes(page)).toHaveCount(5);
    expect(await inTheAir(page)).toBe('12345');
    await die(page, 4).tap();
    await expectHeld(page, '4');
    expect(await inTheAir(page)).toBe('1235');
  });
});

test('a stroke holds the dice it crosses, and a long press those alike, as do keys', async ({
  page,
}) => {
  await page.clock.install();
  await storeSettings(page, { sortDice: true });
  await openGame(page, fullHouse());
  await page.clock.pauseAt(Date.now() + 60_000);
  await (
    await press(page, 4, 2)
  )();
  await expectHeld(page, '234');

  for (const held of ['2345', '2']) {
    const lift = await press(page, 4);
    await page.clock.runFor(1000);
    await expectHeld(page, held);
    await lift();
  }
  await page.keyboard.press('Shift+Digit1');
  await expectHeld(page, '12');
  await die(page, 5).press('Shift+ArrowLeft');
  await expectHeld(page, '1245');
  await expect(die(page, 4)).toBeFocused();
});

test('a stroke goes on when a second finger brushes the screen', async ({ page }) => {
  await openGame(page, fullHouse());
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = async (number: number) => ({ id: 0, ...(await centreOf(die(page, number))) });
  const brush = { id: 1, x: 2, y: 2 };
  await touch('touchStart', [await finger(1)]);
  await touch('touchMove', [await finger(2)]);
  await touch('touchStart', [await finger(2), brush]);
  await touch('touchEnd', [brush]);
  await touch('touchMove', [await finger(4)]);
  await touch('touchEnd', []);
  await expectHeld(page, '1234');
});

test('a long press is taught once, when it would have helped', async ({ page }) => {
  const secondTurn = rollThese(playThese(newSample(['Ann']), SCRAPS, 'ones'), [5, 3, 5, 2, 5]);
  const tip = page.getByText('a long press on a die keeps all that match');
  async function tapTheFives(id: string) {
    await openGame(page, secondTurn, { id });
    for (const number of [1, 3, 5]) await die(page, number).tap();
    await expectHeld(page, '135');
  }
  await tapTheFives('first');
  await roll(page);
  await expect(tip).toBeInViewport({ ratio: 1 });
  await score(page);
  await expect(tip).toHaveCount(0);
  await tapTheFives('second');
  await expect(tip).toHaveCount(0);
});

test('Roll changes sides with Score, which says when it crosses a box out', async ({ page }) => {
  await page.goto('./settings');
  await page.getByRole('radio', { name: 'On the right' }).check();
  await openGame(page, fullHouse());
  const left = async (control) => (await control.boundingBox()).x;
  expect(await left(rollButton(page))).toBeGreaterThan(await left(scoreButton(page)));
  await box(page, 'Ones ×2').tap();
  await button(page, 'Score 0 box crossed out Ones ×2').tap();
  await expect(page.locator('[data-tray]')).toContainText('Ann: Ones ×2 crossed out');
});
