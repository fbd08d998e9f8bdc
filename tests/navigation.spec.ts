import { newSample, playTurns } from '../tools/samples/games';
import { expect, test } from './support/fixtures';
import { button, endHeading, openMenu, roll, rollButton, startGame } from './support/play';
import { storeGame } from './support/store';

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('Back retraces the way across a reload, closes what is open first, and never loops', async ({
  page,
}) => {
  await page.goto('./');
  await startGame(page, ['Ann']);
  await openMenu(page, 'Settings');
  await link(page, /^Back ?up/).click();
  await button(page, 'Make a backup').waitFor();
  await page.reload();
  await link(page, 'Back').click();
  await expect(page.getByRole('heading', { name: 'Settings', exact: true })).toBeVisible();
  await expect(page).toHaveURL(/settings\?game=/);
  // An address can hold names, as a challenge's does.
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/game|settings/);
  await link(page, 'Back').click();

  await roll(page);
  for (const [opener, opened] of [
    ['Menu', page.getByRole('dialog')],
    ['Hint', page.getByRole('region', { name: 'Advice' })],
  ]) {
    await button(page, opener).press('Enter');
    await opened.waitFor();
    await page.evaluate(() => history.back());
    await expect(opened).toBeHidden();
    await expect(page).toHaveURL(/game\?id=/);
  }
  await expect(rollButton(page)).toBeVisible();
  await page.goBack();
  await expect(link(page, /^Continue/)).toBeVisible();
});

test('a finished game leads back to the list that it was opened from', async ({ page }) => {
  await storeGame(page, playTurns(newSample(['Ann'])));
  for (const [address, list] of [
    ['./history', 'History'],
    ['./scores', 'High scores'],
  ]) {
    await page.goto(address);
    await link(page, /Ann/).last().click();
    await expect(endHeading(page)).toBeVisible();
    await link(page, `Back to ${list}`).click();
    await expect(page.getByRole('heading', { name: list })).toBeVisible();
    // It went back, so the game lies ahead.
    await page.goForward();
    await expect(endHeading(page)).toBeVisible();
  }
});
