import type { Locator, Page } from '@playwright/test';
import { newSample, playTurns } from '../tools/samples/games';
import { centreOf } from './support/fit';
import { expect, test } from './support/fixtures';
import { box, button, die, tab } from './support/play';
import { fullHouse } from './support/positions';
import { openGame } from './support/store';

const realDice = () => newSample(['Ann', 'Ben'], { dice: 'real' });

/** The tests give each touch its own time, so that a second tap is soon enough on any machine. */
let seconds = 0;

async function touch(page: Page, x: number, y: number, after: number) {
  const timestamp = (seconds += after);
  const browser = await page.context().newCDPSession(page);
  const clicks = await page.evaluate(() => window.clicks);
  const send = (type, touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  await send('touchStart', [{ x, y }]);
  await send('touchEnd', []);
  await page.waitForFunction((before) => window.clicks > before, clicks);
}

/** Taps a control, and gives a way to tap again just beside that spot. */
async function firstTap(page: Page, control: Locator) {
  await control.click({ trial: true });
  const { x, y } = await centreOf(control);
  await touch(page, x, y, 1);
  return (after = 0.2) => touch(page, x + 6, y - 5, after);
}

/** The second tap comes once `shown` is there, and must reach nothing. */
async function doubleTap(page: Page, control: Locator, shown: Locator) {
  const again = await firstTap(page, control);
  await expect(shown).toBeVisible();
  await again();
  expect(await page.evaluate(() => window.reached), `the second tap on ${control}`).toBe(false);
  await expect(shown).toBeVisible();
}

const link = (page: Page, name: RegExp | string) => page.getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

test.beforeEach(async ({ page }) => {
  seconds = Date.now() / 1000;
  await page.addInitScript(() => {
    window.clicks = 0;
    addEventListener(
      'click',
      () => {
        window.clicks++;
        window.reached = false;
      },
      true,
    );
    document.addEventListener('click', () => (window.reached = true), true);
  });
});

test('links and setting up take one tap of two, and Start does not roll', async ({ page }) => {
  await page.goto('./');
  await doubleTap(page, link(page, 'Settings'), link(page, 'Back'));
  await doubleTap(page, link(page, 'Back'), link(page, 'New game'));
  const name = (seat) => page.getByRole('textbox', { name: `Player ${seat}` });
  await doubleTap(page, link(page, 'New game'), button(page, 'Start'));
  for (const [seat, typed] of ['Ann', 'Ben', 'Cleo'].entries()) {
    if (seat > 0) await doubleTap(page, button(page, 'Add player'), name(seat + 1));
    await name(seat + 1).fill(typed);
  }
  await doubleTap(page, button(page, /^Move.* 2/), name(3));
  await expect(name(1)).toHaveValue('Ben');
  await doubleTap(page, button(page, /^Remove.* 1/), name(2));
  await expect(name(1)).toHaveValue('Ann');
  await doubleTap(page, button(page, 'Start'), button(page, /^Roll 3 left/));
});

test('the controls of a turn and of the menu take one tap of two', async ({ page }) => {
  await openGame(page, fullHouse('Ben', 'Cleo'));
  const hint = page.getByRole('region', { name: 'Advice' });
  const sheet = page.getByRole('dialog');
  const noSheet = page.locator('body:not(:has(dialog)) main');
  await doubleTap(page, button(page, 'Hint'), hint);
  await doubleTap(page, hint.locator('.primary'), button(page, 'More'));
  await doubleTap(page, button(page, 'More'), hint.getByRole('list'));
  await doubleTap(page, hint.getByRole('listitem').first(), page.locator('[aria-expanded=false]'));
  await doubleTap(page, button(page, 'Menu'), sheet);
  await doubleTap(page, sheet.getByRole('button', { name: /^Players/ }), heading(page, 'Players'));
  await doubleTap(
    page,
    sheet.getByText('Leave', { exact: true }).last(),
    sheet.getByText('Come back', { exact: true }),
  );
  await doubleTap(page, button(page, 'Done'), noSheet);
  await button(page, 'Menu').click();
  await doubleTap(page, sheet.getByRole('button', { name: /^Delete/ }), button(page, 'Cancel'));
  await doubleTap(page, button(page, 'Cancel'), noSheet);
});

test('the scorepad and the ending take one tap of two', async ({ page }) => {
  await openGame(page, realDice());
  await doubleTap(page, button(page, 'Sixes ×3: open'), page.getByRole('dialog'));
  await doubleTap(page, button(page, 'four 6s → 72'), tab(page, 'Ann 72'));

  await openGame(page, playTurns(newSample(['Ann'], { rules: 'classic' })), { id: 'over' });
  await doubleTap(page, button(page, 'Share'), page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await doubleTap(page, button(page, 'Rematch'), button(page, /^Roll 3 left/));
});

test('a second tap counts if it is meant, or comes later', async ({ page }) => {
  await openGame(page, fullHouse());
  const release = await firstTap(page, die(page, 1));
  await expect(die(page, 1)).toHaveAttribute('aria-pressed', 'true');
  await release(0.3);
  await expect(die(page, 1)).toHaveAttribute('aria-pressed', 'false');

  const later = await firstTap(page, button(page, 'Hint'));
  await expect(button(page, 'Show hint')).toBeVisible();
  await later(0.6);
  expect(await page.evaluate(() => window.reached)).toBe(true);
  await page.keyboard.press('Escape');

  const confirm = await firstTap(page, box(page, 'Full house ×1'));
  await expect(button(page, /^Score 25/)).toBeVisible();
  await confirm(0.3);
  await expect(tab(page, 'Ann 25')).toBeVisible();
  await doubleTap(page, button(page, /^Undo/), button(page, 'Hint'));

  await openGame(page, realDice(), { id: 'real' });
  const sameFace = await firstTap(page, button(page, 'Add a 3'));
  await expect(die(page, 1)).toBeVisible();
  await sameFace();
  await expect(button(page, 'Die 2: 3')).toBeVisible();
});

test('a bounce neither lets go of a die nor scores a box', async ({ page }) => {
  await openGame(page, fullHouse());
  for (const control of [die(page, 1), box(page, 'Full house ×1')]) {
    const bounce = await firstTap(page, control);
    for (const after of [0.15, 0.15]) {
      await bounce(after);
      expect(await page.evaluate(() => window.reached)).toBe(false);
    }
  }
  await expect(die(page, 1)).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, /^Score 25/)).toBeEnabled();
});
