import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: RegExp | string) =>
  page.getByRole('button', { name, exact: true });

export const rollButton = (page: Page) => button(page, /^Roll/);
export const scoreButton = (page: Page) => button(page, /^Score/);
export const undoButton = (page: Page) => button(page, /^Undo/);
export const die = (page: Page, number: number) => button(page, new RegExp(`^Die ${number}: `));

/** An open box after a roll, such as `box(page, 'Threes ×2')`. */
export const box = (page: Page, name: string) => button(page, new RegExp(`^${name}: score`));
export const openBoxes = (page: Page) => button(page, /: score \d/);
export const cell = (page: Page, name: string) => page.getByRole('cell', { name, exact: true });
export const tab = (page: Page, start: string) =>
  page.getByRole('tab', { name: new RegExp(`^${start}\\b`) });
export const endHeading = (page: Page) =>
  page.getByRole('heading', {
    name: /wins?( gold| silver| bronze)?$| beats? |^Game over|^Waiting for|^No winner/,
  });

interface TableOptions {
  classic?: boolean;
  jokers?: boolean;
  realDice?: boolean;
}

/** From the home screen of a profile that has not played yet, to an empty card. */
export async function startGame(page: Page, names = [''], options: TableOptions = {}) {
  await page.getByRole('link', { name: 'New game' }).click();
  for (const [seat, name] of names.entries()) {
    if (seat > 0) await button(page, 'Add player').click();
    await page.getByRole('textbox', { name: `Player ${seat + 1}` }).fill(name);
  }
  if (options.classic) await page.getByRole('radio', { name: 'Classic' }).check();
  if (options.jokers) {
    await page.getByText('More options').click();
    await page.getByLabel('Jokers').check();
  }
  if (options.realDice) await page.getByRole('radio', { name: 'Real dice' }).check();
  await button(page, 'Start').click();
  await expect(page.getByRole('tab').first()).toBeVisible();
}

/** Rolls, and waits until the roll is shown. */
export async function roll(page: Page) {
  const ready = button(page, /^Roll [123] left/);
  await expect(ready).toBeEnabled();
  const before = await ready.innerText();
  await ready.click();
  await expect(rollButton(page)).not.toHaveText(before, { useInnerText: true });
}

export async function faces(page: Page) {
  const dice = button(page, /^Die \d: /);
  await expect(dice).toHaveCount(5);
  return dice.evaluateAll((all) => all.map((one) => Number(one.ariaLabel!.at(-1))));
}

/** Picks a box and confirms it; with no name, the first that is open. */
export async function score(page: Page, name?: string) {
  await (name ? box(page, name) : openBoxes(page).first()).click();
  await scoreButton(page).click();
  await expect(openBoxes(page)).toHaveCount(0);
}

export async function playTurn(page: Page) {
  await roll(page);
  await score(page);
}

export async function openMenu(page: Page, item: RegExp | string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByText(item).click();
}

/** A real touch, dragged across the card. A negative distance goes left. */
export async function swipe(page: Page, distance: number, y = 200, middle = 180) {
  const session = await page.context().newCDPSession(page);
  const x = middle - distance / 2;
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (let step = 1; step <= 10; step++) {
    await page.waitForTimeout(16);
    const touchPoints = [{ x: x + (distance * step) / 10, y }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}
