import { boxName } from '../src/lib/i18n/game-words';
import { boxRule, RULESETS } from '../src/lib/rules/rulesets';
import type { Dice } from '../src/lib/rules/dice/dice';
import { newSample, playThese, rollThese } from '../tools/samples/games';
import { INSTALLED, expect, test } from './support/fixtures';
import {
  box,
  button,
  cell,
  die,
  endHeading,
  faces,
  openBoxes,
  openMenu,
  roll,
  rollButton,
  score,
  scoreButton,
  startGame,
  swipe,
  tab,
  undoButton,
} from './support/play';
import { fullHouse } from './support/positions';
import { openGame } from './support/store';

test.describe(() => {
  test.use(INSTALLED);

  test('two people play a whole game with the server stopped, and a reload on the way', async ({
    page,
    server,
  }) => {
    test.setTimeout(120_000);
    await page.clock.install();
    await page.goto('./');
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await server.stop();
    await startGame(page, ['Ann', 'Ben'], { classic: true });

    // Yahtzee comes last, so that no extra bonus can arise.
    const BOXES = RULESETS.classic.boxes.map(({ box }) => box);
    const order = [...BOXES.filter((name) => name !== 'yahtzee'), 'yahtzee' as const];
    const totals = [0, 0];
    const upper = [0, 0];
    for (const name of order) {
      for (const seat of [0, 1]) {
        await roll(page);
        if (name === 'fours' && seat === 1) {
          const before = await faces(page);
          await page.reload();
          expect(await faces(page)).toEqual(before);
        }
        const points = boxRule(RULESETS.classic, name).points((await faces(page)) as Dice);
        totals[seat] += points;
        if (BOXES.indexOf(name) < 6) upper[seat] += points;
        await score(page, boxName(name));
        await page.clock.fastForward(1000);
      }
    }
    upper.forEach((sum, seat) => (totals[seat] += sum >= 63 ? 35 : 0));

    const [ann, ben] = totals;
    await expect(endHeading(page)).toHaveText(
      ann === ben ? 'Ann and Ben win' : ann > ben ? 'Ann wins' : 'Ben wins',
    );
    await expect(tab(page, `Ann ${ann}`)).toBeVisible();
    await expect(tab(page, `Ben ${ben}`)).toBeVisible();
    await page.getByRole('link', { name: 'Home' }).tap();
    await expect(page.getByRole('listitem').first()).toContainText(String(Math.max(ann, ben)));
  });
});

test('held dice stay through a roll, a rotation and a reload, and there are three rolls', async ({
  page,
}) => {
  await openGame(page, fullHouse());
  for (const number of [1, 2, 3, 4, 5]) await die(page, number).tap();
  await expect(rollButton(page)).toHaveText(/all held/);
  await expect(rollButton(page)).toBeDisabled();
  for (const number of [2, 5]) await die(page, number).tap();
  await roll(page);
  await die(page, 4).tap();
  await expect(die(page, 4)).toHaveAttribute('aria-pressed', 'false');

  const before = await faces(page);
  await page.setViewportSize({ width: 560, height: 360 });
  await page.reload();
  expect(await faces(page)).toEqual(before);
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(2);
  await expect(rollButton(page)).toHaveText(/1 left/);

  await roll(page);
  const [first, , third] = await faces(page);
  expect([first, third]).toEqual([5, 5]);
  await expect(rollButton(page)).toBeDisabled();
  await expect(die(page, 1)).toBeDisabled();
});

test('Roll and Hint rest after a roll, an Undo or Back, so that a double tap spends nothing', async ({
  page,
}) => {
  await page.clock.install();
  await openGame(page, playThese(newSample(['Ann', 'Ben']), [5, 3, 5, 5, 3], 'fives'));
  await page.clock.pauseAt(Date.now() + 60_000);
  await undoButton(page).click();
  await expect(button(page, 'Hint')).toBeDisabled();
  await tab(page, 'Ben').click();
  await page.clock.runFor(1000);
  await expect(button(page, 'Hint')).toBeEnabled();
  await button(page, 'Back to Ann').click();
  await expect(rollButton(page)).toBeDisabled();
  await page.clock.runFor(1000);
  await rollButton(page).dblclick();
  await expect(rollButton(page)).toHaveText(/1 left/);
  await rollButton(page).click({ force: true });
  await page.clock.resume();
  await expect(rollButton(page)).toBeEnabled();
  await expect(rollButton(page)).toHaveText(/1 left/);
});

test('a label explains its box, and nothing is written until a box is picked and confirmed', async ({
  page,
}) => {
  await openGame(page, fullHouse());
  await button(page, 'About Full house').click();
  await expect(page.getByRole('dialog')).toContainText('25 in ×1, 50 in ×2, 75 in ×3');
  await expect(page.getByRole('img', { name: '2, 2, 2, 6, 6' })).toBeVisible();
  await button(page, 'Close').click();

  await scoreButton(page).click({ force: true });
  await page.keyboard.press('Enter');
  await box(page, 'Full house ×2').tap();
  await expect(scoreButton(page)).toHaveText(/Score 50/);
  await die(page, 1).tap();
  await expect(scoreButton(page)).toBeDisabled();
  await box(page, 'Full house ×3').tap();
  await expect(openBoxes(page)).toHaveCount(39);
  // A second press that is meant takes longer than a bounce.
  await box(page, 'Full house ×3').click({ delay: 400 });
  await expect(cell(page, 'Full house ×3: 75')).toBeVisible();
  await expect(tab(page, 'Ann 75')).toBeVisible();
});

test('a swipe shows another card, read-only, unless the page is pinched out', async ({ page }) => {
  await openGame(page, fullHouse('Ben', 'Cleo'));
  await swipe(page, -200);
  await expect(tab(page, 'Ben')).toHaveAttribute('aria-selected', 'true');
  await expect(openBoxes(page)).toHaveCount(0);
  await expect(button(page, 'Back to Ann')).toBeVisible();
  await swipe(page, 200);
  await expect(tab(page, 'Ann')).toHaveAttribute('aria-selected', 'true');
  await expect(scoreButton(page)).toBeDisabled();
  await tab(page, 'Cleo').tap();
  await button(page, 'Back to Ann').tap();
  await expect(openBoxes(page)).toHaveCount(39);

  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await expect(page.locator('.zoomed')).toBeVisible();
  await swipe(page, -100, 100, 90);
  await expect.poll(() => page.evaluate(() => visualViewport.offsetLeft)).toBeGreaterThan(20);
  await expect(tab(page, 'Ann')).toHaveAttribute('aria-selected', 'true');
});

test('Undo brings back the dice and holds, until the next person rolls', async ({ page }) => {
  await openGame(page, fullHouse('Ben'));
  await die(page, 2).tap();
  await score(page, 'Fives ×1');
  await expect(page.getByText('Ben’s turn')).toBeVisible();
  await expect(page.getByText('Ann: Fives, 15 × 1 = 15 points')).toBeVisible();
  await undoButton(page).click();
  expect(await faces(page)).toEqual([5, 3, 5, 5, 3]);
  await expect(die(page, 2)).toHaveAttribute('aria-pressed', 'true');
  await score(page, 'Full house ×3');
  await roll(page);
  await expect(undoButton(page)).toHaveCount(0);
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
});

test('an extra bonus is shown apart from its box, and goes with Undo', async ({ page }) => {
  const fifty = playThese(newSample(['Ann']), [2, 2, 2, 2, 2], 'yahtzee', 2);
  await openGame(page, rollThese(fifty, [4, 4, 4, 4, 4]));
  await expect(box(page, 'Fours ×3')).toHaveAccessibleName('Fours ×3: score 60');
  await expect(box(page, 'Fours ×2')).toHaveAccessibleName(/score 40, and an extra bonus of 100/);
  await score(page, 'Fours ×2');
  await button(page, /^Totals/).tap();
  await expect(page.getByRole('dialog').getByRole('row')).toContainText([
    '×1',
    'Upper subtotal0400',
    'Upper bonus000',
    'Lower subtotal01000',
    'Extra bonus01000',
    'Total02400',
    /Grand total\s*240/,
  ]);
  await button(page, 'Close').click();
  await undoButton(page).click();
  await expect(tab(page, 'Ann 100')).toBeVisible();
});

test('the bonus row shows its progress, then won or out of reach', async ({ page }) => {
  let sample = newSample(['Ann']);
  sample = playThese(sample, [3, 3, 3, 3, 1], 'threes', 2);
  for (const [name, face] of [
    ['fours', 4],
    ['fives', 5],
    ['sixes', 6],
  ] as const) {
    sample = playThese(sample, [face, face, face, face, face], name, 3);
    sample = playThese(sample, [1, 1, 1, 2, 2], name, 1);
  }
  await openGame(page, sample);
  await expect(cell(page, 'Bonus ×1: out of reach')).toBeVisible();
  await expect(cell(page, 'Bonus ×2: 24 of 126, 6 ahead')).toHaveText('24 of 126');
  await expect(cell(page, 'Bonus ×3: 105, won')).toBeVisible();
});

test('in Classic with jokers, five of a kind must go in its own upper box', async ({ page }) => {
  const classic = newSample(['Ann'], { rules: 'classic-joker' });
  await openGame(page, rollThese(playThese(classic, [6, 6, 6, 6, 6], 'yahtzee'), [2, 2, 2, 2, 2]));
  await expect(openBoxes(page)).toHaveCount(1);
  await button(page, /^Chance: not allowed/).tap({ force: true });
  await expect(page.getByRole('main').getByText('Five 2s must go in Twos.')).toBeVisible();
  await expect(scoreButton(page)).toBeDisabled();
  await score(page, 'Twos');
  await expect(tab(page, 'Ann 160')).toBeVisible();
});

test('with app dice, a player can be renamed and can leave', async ({ page }) => {
  await openGame(page, fullHouse('Ben', 'Cleo'));
  await openMenu(page, /^Players/);
  await page.getByRole('textbox', { name: 'Name of Ben' }).fill('cleo');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/already taken/);
  await button(page, 'Done').click();
  await page.getByRole('textbox', { name: 'Name of Ben' }).fill('Benjamin');
  await button(page, 'Leave: Ann').tap();
  await button(page, 'Done').click();
  await expect(tab(page, 'Ann')).toHaveAccessibleName('Ann 0, has left');
  await expect(page.getByText('Benjamin’s turn')).toBeVisible();
});

test('the screen is kept awake during a game, and no longer', async ({ page }) => {
  await page.addInitScript(() => {
    const count = (by: number) => {
      const { dataset } = document.documentElement;
      dataset.locks = String(Number(dataset.locks ?? 0) + by);
    };
    navigator.wakeLock.request = async () => {
      count(1);
      return { release: async () => count(-1) } as WakeLockSentinel;
    };
  });
  await openGame(page, fullHouse());
  await expect(page.locator('html')).toHaveAttribute('data-locks', '1');
  await openMenu(page, 'Home');
  await expect(page.locator('html')).toHaveAttribute('data-locks', '0');
});
