import type { Locator } from '@playwright/test';
import { newSample, rollThese } from '../tools/samples/games';
import { expect, test, WITH_MOTION } from './support/fixtures';
import { box, button, cell, die, openMenu, score, tab } from './support/play';
import { fullHouse } from './support/positions';
import { openGame } from './support/store';

const fontSize = (target: Locator) =>
  target.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('the large card is one player’s, in the next game too, and scrolls under fixed dice', async ({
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
  await expect(box(page, 'Chance ×3')).not.toBeInViewport();
  await box(page, 'Chance ×3').tap();
  await expect(box(page, 'Chance ×3')).toHaveAttribute('aria-current', 'true');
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
