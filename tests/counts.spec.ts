import type { Page } from '@playwright/test';
import { newSample, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { die, openBoxes, roll, rollButton, score, tab } from './support/play';
import { openGame } from './support/store';

// Speed is guarded by counts, which do not wander as times do. `npm run bench` has the times.

const MOST_ELEMENTS = 600;
const MOST_MADE_BY_A_ROLL = 10;
const MOST_MADE_BY_A_SCORE = 30;

/** How many nodes are put into the game's screen while `move` runs. */
async function nodesMadeBy(page: Page, move: () => Promise<unknown>) {
  const watch = await page.getByRole('main').evaluateHandle((main) => {
    const made = new Set<Node>();
    const note = (node: Node) => {
      made.add(node);
      node.childNodes.forEach(note);
    };
    new MutationObserver((records) =>
      records.forEach(({ addedNodes }) => addedNodes.forEach(note)),
    ).observe(main, { subtree: true, childList: true });
    return made;
  });
  await move();
  return watch.evaluate((made) => made.size);
}

test('a four-player game builds few elements, and a move makes few nodes', async ({ page }) => {
  await openGame(page, playTurns(newSample(['Ann', 'Ben', 'Cleo', 'Dev']), 4 * 20));
  await expect(rollButton(page)).toBeEnabled();
  const trayButtons = await page.locator('[data-tray] button').elementHandles();

  const byRoll = await nodesMadeBy(page, () => roll(page));
  await expect(openBoxes(page)).toHaveCount(19);
  const byScore = await nodesMadeBy(page, async () => {
    await score(page);
    await expect(tab(page, 'Ben')).toHaveAttribute('aria-selected', 'true');
  });
  await roll(page);
  await expect(die(page, 5)).toBeVisible();

  expect.soft(byRoll).toBeLessThanOrEqual(MOST_MADE_BY_A_ROLL);
  expect.soft(byScore).toBeLessThanOrEqual(MOST_MADE_BY_A_SCORE);
  expect.soft(await page.locator('*').count()).toBeLessThanOrEqual(MOST_ELEMENTS);
  // Five dice and four buttons, which are still the same ones.
  expect(
    await page.evaluate((all) => all.filter((one) => one.isConnected).length, trayButtons),
  ).toBe(9);
});
