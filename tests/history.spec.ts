import type { Page } from '@playwright/test';
import { newSample, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { cell, endHeading } from './support/play';
import { KNOWN_RESULTS } from './support/results';
import { storeGames } from './support/store';

const games = (page: Page) => page.getByRole('list', { name: 'Finished games' }).getByRole('link');

test('history is empty at first, then lists finished games, newest first, and opens their cards', async ({
  page,
}) => {
  await page.goto('./history');
  await expect(page.getByRole('heading', { name: 'No finished games yet' })).toBeVisible();
  await storeGames(page, [...KNOWN_RESULTS, playTurns(newSample(['Ann']), 1)]);
  await page.reload();
  await expect(games(page)).toHaveText([
    /Cleo\s+won Ann: 30.*Classic · real dice 55/,
    /Ann .* 55/,
    /Ann\s+won Ben: 30.* 115/,
    /ann and Ben\s+tied Cleo: 7.* 10/,
    /Ann\s+won Ben: 10.* 20/,
  ]);
  await games(page).nth(2).click();
  await expect(endHeading(page)).toHaveText('Ann wins');
  await expect(cell(page, 'Sixes: 30, Ann')).toBeVisible();
});

test('a long history reaches its oldest game, and Back returns to the same place', async ({
  page,
}) => {
  const [oldest, other] = KNOWN_RESULTS;
  await storeGames(page, [oldest, ...Array(299).fill(other)]);
  await page.goto('./history');
  await games(page).first().focus();
  for (let row = 2; row <= 41; row++) {
    await page.locator(`[aria-posinset="${row}"]`).waitFor();
    await page.keyboard.press('Tab');
  }
  await expect(page.locator('[aria-posinset="41"] a')).toBeFocused();

  await page.keyboard.press('End');
  const last = games(page).filter({ hasText: 'Ben: 10' });
  await last.click();
  await expect(endHeading(page)).toHaveText('Ann wins');
  await page.goBack();
  await expect(last).toBeInViewport();
  await expect(last).toBeFocused();
  expect(await games(page).count()).toBeLessThan(100);
});
