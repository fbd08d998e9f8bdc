import type { Page } from '@playwright/test';
import { cardTotal } from '../src/lib/rules/card/card';
import { newSample, playThese, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { button, cell, openBoxes, roll, score, tab } from './support/play';
import { openGame } from './support/store';

const FOUR = ['Ann', 'Ben', 'Cleo', 'Dev'];

/** Each player's boxes begin and end where their tab does. */
async function expectUnderTabs(page: Page) {
  await expect(button(page, 'About Chance')).toHaveCount(1);
  for (const name of FOUR) {
    const cells = page.getByRole('cell', { name: new RegExp(`^Bonus.*, ${name}$`) });
    const [over, first, last] = await Promise.all(
      [tab(page, name), cells.first(), cells.last()].map(
        async (part) => (await part.boundingBox())!,
      ),
    );
    expect(Math.abs(over.x - first.x), name).toBeLessThan(3);
    expect(Math.abs(over.x + over.width - last.x - last.width), name).toBeLessThan(3);
  }
}

test('four players share a sheet on a tablet, to the end', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await openGame(page, newSample(FOUR));
  await expectUnderTabs(page);
  await expect(button(page, 'About Chance')).toBeInViewport({ ratio: 0.99 });

  const over = playTurns(newSample(FOUR));
  await openGame(page, over, { id: 'over' });
  await expectUnderTabs(page);
  await expect(page.getByRole('row', { name: /^Grand total/ }).getByRole('cell')).toHaveText(
    over.game.seats.map(({ card }) => String(cardTotal(card))),
  );
});

test('on the smallest phone three share a sheet, and a roll is offered to one', async ({
  page,
}) => {
  const start = newSample(FOUR.slice(0, 3), { rules: 'classic' });
  await openGame(page, playThese(start, [3, 3, 3, 1, 2], 'threes'));
  await expect(cell(page, 'Threes: 9, Ann')).toBeVisible();
  await roll(page);
  await expect(openBoxes(page)).toHaveCount(13);
  await score(page, 'Chance');
  await expect(page.getByRole('cell', { name: /^Chance: \d+, Ben$/ })).toBeInViewport({
    ratio: 0.99,
  });
});

test('with real dice, a box in anybody’s column can be written in', async ({ page }) => {
  // What a phone of 390×844 leaves under its browser's bars.
  await page.setViewportSize({ width: 390, height: 664 });
  await openGame(page, newSample(FOUR, { rules: 'classic', dice: 'real' }));
  await expectUnderTabs(page);
  await expect(button(page, 'About Chance')).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Threes: open, Cleo').tap();
  await button(page, /^five 3s/).click();
  await expect(button(page, 'Threes: 15, Cleo')).toBeVisible();
  await expect(tab(page, 'Cleo 15')).toBeVisible();
});
