import type { Locator, Page } from '@playwright/test';
import { newSample, playTurns, rollThese } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { box, button, die, openBoxes, rollButton, score, scoreButton } from './support/play';
import { resize } from './support/fit';
import { crowdedTable, fullHouse } from './support/positions';
import { openGame, storeGame } from './support/store';

const controls = (page: Page) => page.getByRole('button').or(page.getByRole('tab'));

/**
 * The controls that are smaller than this, or that a tap on their corners would miss. The cover
 * against a second tap is no part of the layout, and comes and goes by the clock.
 */
const outOfReach = (targets: Locator, least: { width: number; height: number }) =>
  targets.evaluateAll(
    (all, { width, height }) =>
      all
        .filter((target) => {
          const { left, right, top, bottom } = target.getBoundingClientRect();
          const middle = (left + right) / 2;
          const under = (y: number) =>
            document.elementsFromPoint(middle, y).find((one) => !one.matches('[data-cover]'));
          const hit = (y: number) => target.contains(under(y) ?? null);
          const big = right - left >= width - 0.01 && bottom - top >= height - 0.01;
          return !(big && left >= 0 && right <= innerWidth && hit(top + 2) && hit(bottom - 2));
        })
        .map((target) => target.ariaLabel ?? target.textContent),
    least,
  );

async function expectFit(page: Page, width: number, height: number, least: number, wide = least) {
  await resize(page, { width, height });
  const missed = await outOfReach(controls(page), { width: wide, height: least });
  expect(missed, `at ${width}×${height}`).toEqual([]);
}

test('everything fits 360×560 in targets of 44×44, and fits other phones too', async ({ page }) => {
  await openGame(page, fullHouse('Ben', 'Cleo'));
  await expect(openBoxes(page)).toHaveCount(39);
  await expectFit(page, 360, 560, 44);
  await expectFit(page, 320, 568, 38);
  await expectFit(page, 390, 763, 36);
  await expectFit(page, 390, 844, 36);
  await expectFit(page, 844, 390, 36);
});

for (const rules of ['triple', 'yatzy'] as const) {
  test(`the ${rules} scorepad fits 360×560 too`, async ({ page }) => {
    await openGame(page, newSample(['Ann', 'Ben'], { rules, dice: 'real' }));
    for (const face of '12345') await page.keyboard.press(face);
    await expect(openBoxes(page)).toHaveCount(rules === 'triple' ? 39 : 15);
    await expectFit(page, 360, 560, 44);
  });
}

test('Yatzy’s 15 boxes and the dice fit 360×560, and each taller layout', async ({ page }) => {
  await openGame(page, rollThese(newSample(['Ann'], { rules: 'yatzy' }), [5, 3, 5, 5, 3]));
  await expect(openBoxes(page)).toHaveCount(15);
  await expectFit(page, 360, 560, 44);
  for (const height of [660, 860, 1120]) await expectFit(page, 360, height, 36, 44);
});

test('Roll and Score keep their places through a turn', async ({ page }) => {
  await openGame(page, fullHouse('Ben'));
  const places = () => Promise.all([rollButton, scoreButton].map((it) => it(page).boundingBox()));
  const before = await places();
  await score(page, 'Three of a kind ×3');
  await page.getByText('Ben’s turn').waitFor();
  await expect.poll(places).toEqual(before);
});

test('among eight players the one to move stays in view, and a wide screen has three cards', async ({
  page,
}) => {
  await openGame(page, crowdedTable());
  const mover = page.getByRole('tab', { name: /to play$/ });
  await expect(mover).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('tab').first().tap();
  await expect(page.getByRole('tab').first()).toBeInViewport({ ratio: 0.9 });
  await expect(mover).toBeInViewport({ ratio: 0.9 });

  await page.setViewportSize({ width: 1100, height: 800 });
  await expect(page.getByRole('tabpanel')).toHaveCount(3);
  for (const card of await page.getByRole('tabpanel').all()) {
    await expect(card).toBeInViewport({ ratio: 0.99 });
  }
});

test('on a phone on its side, a second try shows the card and the dice together', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(`./review?id=${await storeGame(page, playTurns(newSample(['Ann'])))}`);
  await button(page, /^Round \d+/)
    .first()
    .click();
  for (const control of [
    die(page, 5),
    button(page, 'About Chance'),
    button(page, 'Show the best'),
  ]) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
  }
});

test('a name of twenty letters is whole in the turn banner', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, newSample(['Maximiliana-Josephin']));
  const title = page.getByText('Maximiliana-Josephin’s turn');
  expect(await title.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

test('in half of a split screen the card is as wide as ever, and shows the best offer', async ({
  page,
}) => {
  for (const size of [
    { width: 360, height: 330 },
    { width: 412, height: 400 },
  ]) {
    await page.setViewportSize(size);
    await openGame(page, fullHouse('Ben'), { id: `at-${size.width}` });
    const best = box(page, 'Full house ×3');
    for (const part of [best, die(page, 5), scoreButton(page)]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await outOfReach(best, { width: 44, height: 36 })).toEqual([]);
  }
});

test('at 320 px, three digits keep inside their box’s ring', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, rollThese(newSample(['Ann']), [2, 3, 4, 5, 6]));
  const spare = await box(page, 'Large straight ×3').evaluate((button) => {
    const figure = new Range();
    figure.selectNodeContents(button);
    return button.clientWidth - figure.getBoundingClientRect().width;
  });
  // A picked box's ring is 3 px thick.
  expect(spare).toBeGreaterThanOrEqual(6);
});
