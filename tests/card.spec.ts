import type { Locator } from '@playwright/test';
import { newSample, rollThese } from '../tools/samples/games';
import { expect, test, WITH_MOTION } from './support/fixtures';
import { box, button, cell, die, openBoxes, openMenu, roll, score, tab } from './support/play';
import { fullHouse } from './support/positions';
import { openGame } from './support/store';

const fontSize = (target: Locator) =>
  target.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('the large card is one player’s, in the next game too, and scrolls to the best offer', async ({
  page,
}) => {
  const label = button(page, 'About Chance');
  await openGame(page, fullHouse('Ben'));
  await tab(page, 'Ben').tap();
  await openMenu(page, /^Large card for Ben/);
  await page.keyboard.press('Escape');
  await expect.poll(() => fontSize(label)).toBe(18);
  await tab(page, 'Ann').click();
  await expect.poll(() => fontSize(label)).toBeLessThan(15);

  await openGame(page, rollThese(newSample(['Ben']), [5, 3, 5, 5, 3]), { id: 'next' });
  await expect.poll(() => fontSize(label)).toBe(18);
  const before = await die(page, 1).boundingBox();
  await expect(box(page, 'Full house ×3')).toBeInViewport({ ratio: 0.99 });
  await expect(box(page, 'Ones ×3')).not.toBeInViewport();
  await box(page, 'Ones ×3').tap();
  await expect(box(page, 'Ones ×3')).toHaveAttribute('aria-current', 'true');
  await expect(box(page, 'Ones ×3')).toBeInViewport();
  expect(await die(page, 1).boundingBox()).toEqual(before);
});

test.describe(() => {
  test.use(WITH_MOTION);

  test('one card’s boxes show each player in turn, with a neighbour only during a swipe', async ({
    page,
  }) => {
    await openGame(page, fullHouse('Ben', 'Cleo'));
    const cards = page.getByRole('tabpanel', { includeHidden: true });
    const chance = await box(page, 'Chance ×1').elementHandle();
    await score(page, 'Chance ×1');
    await expect(cards).toHaveAccessibleName(/^Ben’s card/);
    expect(await chance!.evaluate((one) => one.isConnected && one.ariaLabel)).toBe(
      'Chance ×1: open',
    );

    await page.mouse.move(100, 200);
    await page.mouse.down();
    await page.mouse.move(260, 200);
    await expect(cards).toHaveCount(2);
    await expect(cards.last().getByText('21', { exact: true })).toBeInViewport();
    await page.mouse.up();
    await expect(cell(page, 'Chance ×1: 21')).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, /^Chance ×1/)).toHaveCount(0);
    await expect(cards).toHaveCount(1);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await tab(page, 'Cleo').press('Enter');
    await expect(cards).toHaveAccessibleName(/^Cleo’s card/);
    expect(await page.locator('.track').evaluate((track) => track.getAnimations())).toEqual([]);
  });
});

test('a tall screen shows the totals, with an extra bonus only where the rules have one', async ({
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 1200 });
  for (const [rules, rows] of [
    ['triple', 1],
    ['yatzy', 0],
  ] as const) {
    await openGame(page, newSample(['Ann'], { rules }), { id: rules });
    await expect(page.getByRole('rowheader', { name: 'Grand total' })).toBeVisible();
    await expect(page.getByRole('rowheader', { name: 'Extra bonus' })).toHaveCount(rows);
  }
});

test('a card shows its head start, and a closed box and its guide give the rule', async ({
  page,
}) => {
  const players = [
    { name: 'Ann', level: null, headStart: 40 },
    { name: 'Ben', level: null },
  ];
  await openGame(page, newSample([], { players, house: { order: 'down', bonusAt: 42 } }));
  await expect(page.getByRole('tabpanel')).toContainText(/Head start\s*\+40/);
  const reason = page.getByRole('main').getByText(/Ones ×2 comes first/);
  await button(page, /^Fours ×2: not allowed/).tap({ force: true });
  await expect(reason).toBeVisible();
  await roll(page);
  await expect(reason).toBeHidden();
  await expect(openBoxes(page)).toHaveCount(3);

  await button(page, 'About Fours').tap();
  await expect(page.getByRole('dialog')).toContainText('Top to bottom');
  await page.keyboard.press('Escape');
  await button(page, 'About Bonus').press('Enter');
  await expect(page.getByRole('dialog')).toContainText(/need 42 in ×1.*Two of each number/s);
});
