import type { Page } from '@playwright/test';
import { newSample, rollThese } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { oneShort } from './support/last-turn';
import { expectHighScores } from './support/lists';
import { button, die, endHeading, roll, score, scoreButton, undoButton } from './support/play';
import { SCRAPS } from './support/positions';
import { openGame, storeSettings } from './support/store';

const advice = (page: Page) => page.getByRole('region', { name: 'Advice' });

async function askForHint(page: Page) {
  await button(page, 'Hint').click();
  await expect(advice(page)).toContainText('will be marked');
  await button(page, 'Show hint').click();
}

test('a hint warns first, says when it cannot be loaded, and then is followed with a tap', async ({
  page,
  context,
}) => {
  await context.route('**/*.bin', (route) => route.abort());
  await openGame(page, rollThese(newSample(['Ann']), [6, 1, 6, 6, 6]));
  await askForHint(page);
  await expect(page.getByRole('main').getByText('Hints could not be loaded')).toBeVisible();
  await context.unrouteAll();
  await askForHint(page);
  await button(page, 'More').click();
  const options = advice(page).getByRole('listitem');
  await expect(options).toHaveText([/Best/, /\d points? less/, /\d points? less/]);
  await expect(options.first()).toContainText('31%');
  const starred = await button(page, /^Die \d: /).evaluateAll((dice) =>
    dice.map((one) => getComputedStyle(one, '::before').content !== 'none'),
  );
  expect(starred).toEqual([true, false, true, true, true]);
  await options.first().click();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(4);
  await expect(die(page, 2)).toHaveAttribute('aria-pressed', 'false');
});

test('on 266 against 267 the hint says why to roll on, and marks only that player’s high score', async ({
  page,
}) => {
  await openGame(page, oneShort());
  await askForHint(page);
  await expect(advice(page)).toContainText('To try for the win, hold');
  await button(page, 'More').click();
  await expect(advice(page).getByRole('listitem').first()).toContainText(
    '26 cannot win. Rolling on gives about 1 chance in 6.',
  );
  await expect(advice(page)).toContainText('Your chance of winning is 16%.');
  await button(page, 'Close').click();
  await score(page, 'Chance');
  await undoButton(page).click();
  await score(page, 'Chance');
  await endHeading(page).waitFor();
  await expectHighScores(page, [/^(?!.*with hints).*Ann/s, /Ben.*with hints/s]);
});

test('with real dice, the player says how many rolls are left', async ({ page }) => {
  await openGame(page, newSample(['Ann'], { dice: 'real' }), {
    tray: { entered: [6, 1, 6, 6, 6] },
  });
  await askForHint(page);
  await button(page, '2 left').click();
  await expect(advice(page)).toContainText('Hold 6, 6, 6, 6');
  await button(page, 'Close').click();
  await button(page, 'Hint').click();
  await button(page, '0 left').click();
  await expect(advice(page)).toContainText('Pick Sixes ×3 and get 72 points.');
  await button(page, /^Pick Sixes ×3/).click();
  await expect(scoreButton(page)).toHaveAccessibleName(/^Score 72/);
});

test('the coach shows the dice and what was better and offers Undo, but never in a challenge', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await storeSettings(page, { coach: true });
  await openGame(page, rollThese(newSample(['Ann']), [6, 6, 6, 6, 6]));
  await score(page, 'Ones ×3');
  const remark = page.getByRole('region', { name: 'Coach' });
  await expect(remark).toContainText(
    /“Yahtzee ×3” was \d+ points better\. It scores 150 instead of crossing out Ones ×3/,
  );
  const said = (await remark.boundingBox())!;
  for (const kept of [button(page, /^Totals/), button(page, 'Menu'), button(page, 'About Ones')]) {
    const { x, y } = (await kept.boundingBox())!;
    expect(y >= said.y + said.height || x >= said.x + said.width, `${kept} is clear`).toBe(true);
  }
  expect((await button(page, 'Menu').boundingBox())!.y).toBeLessThan(said.y + said.height);
  await expect(remark.getByRole('img', { name: '6, 6, 6, 6, 6' })).toBeVisible();
  await remark.getByRole('button', { name: 'Undo' }).click();
  await expect(remark).toBeHidden();
  await expect(page.getByRole('button', { name: /^Ones ×3: score 0/ })).toBeVisible();
  expect(page.workers()).toHaveLength(1);

  const challenge = { date: null, rival: null, practice: false };
  await openGame(page, rollThese(newSample(['Ann'], { hints: false, challenge }), SCRAPS));
  await expect(button(page, 'Hint')).toHaveCount(0);
  await score(page, 'Yahtzee ×3');
  await roll(page);
  // A remark comes at no fixed time, but the coach starts the strategy's worker at once.
  expect(page.workers()).toHaveLength(0);
  await expect(remark).toHaveCount(0);
});
