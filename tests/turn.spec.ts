import type { Page } from '@playwright/test';
import { newSample, playTurns, rollThese, send } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { box, button, die, faces, openBoxes, roll, score, scoreButton } from './support/play';
import { fullHouse, SCRAPS } from './support/positions';
import { openGame, storeGames, storeSettings } from './support/store';

const tray = (page: Page) => page.locator('[data-tray]');
const says = (page: Page, line: string) =>
  expect(page.getByRole('main').getByText(line)).toBeInViewport({ ratio: 1 });
const anyLesson = (page: Page) =>
  page.getByRole('main').getByText(/Tap (Roll|the dice|Score)|Pick a box\./);

test('a first turn teaches itself, moves nothing, and the second needs no teaching', async ({
  page,
}) => {
  await openGame(page, newSample(['Ann']));
  const layout = () =>
    Promise.all([button(page, 'About Chance'), scoreButton(page)].map((it) => it.boundingBox()));
  await says(page, 'Tap Roll to throw the dice.');
  const taught = await layout();
  await roll(page);
  await says(page, 'Tap the dice that you want to keep.');
  await die(page, 1).tap();
  await says(page, 'Roll the others again, or pick a box.');
  await roll(page);
  await roll(page);
  await says(page, 'Pick a box. Each fills once: save ×3 for big scores.');
  await box(page, 'Chance ×3').tap();
  await says(page, '×3 has tripled your points. Tap Score.');
  await scoreButton(page).tap();
  await roll(page);
  await expect(anyLesson(page)).toHaveCount(0);
  expect(await layout()).toEqual(taught);
});

test('a player who sat out the last fifty games is taught, and the others are not', async ({
  page,
}) => {
  const [bens, anns] = ['Ben', 'Ann'].map((name) => playTurns(newSample([name])));
  await storeGames(page, [bens, anns, ...Array(49).fill(playTurns(newSample(['Cleo'])))]);
  await openGame(page, rollThese(newSample(['Ben', 'Ann']), SCRAPS));
  await says(page, 'Tap the dice that you want to keep.');
  await score(page);
  await expect(tray(page)).toContainText('Ann’s turn');
  await expect(anyLesson(page)).toHaveCount(0);
  await roll(page);
  await expect(anyLesson(page)).toHaveCount(0);
});

test('with real dice the first turn is taught, and the name stays beside the dice', async ({
  page,
}) => {
  await openGame(page, newSample(['Ann', 'Ben'], { dice: 'real' }));
  await says(page, 'Roll your dice, then tap the box that you want.');
  for (const face of [4, 1, 4, 2, 6]) await button(page, `Add a ${face}`).tap();
  await says(page, 'Pick a box. Each fills once: save ×3 for big scores.');
  await expect(tray(page).getByText('Ann', { exact: true })).toBeInViewport({ ratio: 1 });
  await score(page, 'Fours ×3');
  await expect(tray(page)).toContainText('Ben’s turn');
  await expect(tray(page)).toContainText('Ann: Fours, 8 × 3 = 24 points');
  await expect(tray(page).getByRole('img', { name: '1, 2, 4, 4, 6' })).toBeVisible();
  await says(page, 'Roll your dice, then tap the box that you want.');
});

test('the tray keeps the name after the roll, and takes each player’s colour', async ({ page }) => {
  const colour = () =>
    page.locator('.cloth').evaluate((it) => getComputedStyle(it).backgroundColor);
  await openGame(page, fullHouse('Ben'));
  await expect(tray(page).getByText('Ann’s turn')).toBeInViewport({ ratio: 1 });
  const anns = await colour();
  await score(page, 'Fives ×2');
  await roll(page);
  await expect(tray(page).getByText('Ben’s turn')).toBeInViewport({ ratio: 1 });
  expect(await colour()).not.toBe(anns);
});

test('sorted dice are the same dice, count from the left, and stay put when held', async ({
  page,
}) => {
  const rolled = rollThese(newSample(['Ann']), [6, 1, 5, 2, 4]);
  await page.goto('./settings');
  await page.getByRole('checkbox', { name: 'Sort the dice' }).check();
  await openGame(page, rolled);
  expect(await faces(page)).toEqual([1, 2, 4, 5, 6]);
  await die(page, 5).tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveAccessibleName('Die 5: 6');
  expect(await faces(page)).toEqual([1, 2, 4, 5, 6]);

  await roll(page);
  const { game } = send(rolled, { type: 'roll', held: 0b00001 });
  const expected = [...game.seats[0]!.rolls[1]!.dice].sort();
  expect(await faces(page)).toEqual(expected);
  await expect(page.getByText(`roll 2 of 3: ${expected.join(', ')}.`)).toBeAttached();
});

function againstComputer() {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Robo', level: 'easy' },
  ] as const;
  return rollThese(newSample([], { players }), SCRAPS);
}

test('a tap finishes a computer’s turn, however slow its pace', async ({ page }) => {
  /** Moves the stopped clock on in steps, until the check passes. */
  const runUntil = (step: number, check: () => Promise<boolean>) =>
    expect.poll(() => page.clock.runFor(step).then(check), { intervals: [50] }).toBe(true);
  await page.clock.install();
  await storeSettings(page, { pace: 'slow' });
  await openGame(page, againstComputer());
  await page.clock.pauseAt(Date.now() + 60_000);
  await score(page);
  const hurry = page.getByText('Tap to hurry');
  await runUntil(200, () => hurry.isVisible());
  await hurry.tap();
  // Steps this small never add up to one of the computer's pauses.
  await runUntil(1, () => tray(page).getByText('Robo: ').isVisible());
  await page.clock.resume();
  await expect(tray(page)).toContainText('Ann’s turn');
});

test('the menu has pace and sound, and Close resumes', async ({ page }) => {
  await openGame(page, againstComputer());
  await button(page, 'Menu').tap();
  const menu = page.getByRole('dialog');
  await expect(button(page, 'Delete this game')).toBeInViewport({ ratio: 1 });
  await menu.getByRole('radio', { name: 'Fast' }).check();
  await menu.getByRole('checkbox', { name: 'Sound' }).check();
  await button(page, 'Close').tap();
  await expect(menu).toHaveCount(0);
  await page.goto('./settings');
  await expect(page.getByRole('radio', { name: 'Fast' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Sound' })).toBeChecked();
});

test('a hint is one sentence, and hides no box even with More open', async ({ page }) => {
  const advice = page.getByRole('region', { name: 'Advice' });
  async function expectClearOfCard() {
    const lowest = await openBoxes(page).evaluateAll((all) =>
      Math.max(...all.map((it) => it.getBoundingClientRect().bottom)),
    );
    expect((await advice.boundingBox())!.y).toBeGreaterThanOrEqual(lowest - 0.5);
  }
  await openGame(page, rollThese(newSample(['Ann']), [2, 3, 4, 5, 6]));
  await button(page, 'Hint').tap();
  await button(page, 'Show hint').click();
  await expect(advice).toHaveText(/^Pick Large straight ×\d and get \d+ points\.\s*More\s*$/);
  await expectClearOfCard();
  await button(page, 'More').click();
  await expect(advice.getByRole('listitem')).toHaveCount(3);
  await expectClearOfCard();
});

test('the help opens with a picture of a turn', async ({ page }) => {
  await page.goto('./help');
  const steps = page.getByRole('list').first().getByRole('listitem');
  await expect(steps).toHaveText([/^Roll/, /^Tap the dice/, /^Roll the others/, /^Pick a box/]);
  await expect(steps.last().locator('tbody td')).toHaveText(['20', '40', '60']);
  await expect(steps.nth(1).locator('[aria-pressed=true]')).toHaveCount(2);
  await expect(steps.first()).toBeInViewport({ ratio: 1 });
});
