import { expect, test } from './support/fixtures';
import { rowsOf } from './support/lists';
import { endHeading } from './support/play';
import { KNOWN_RESULTS, resultOf } from './support/results';
import { openGame, storeGames } from './support/store';

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('Records has three tabs, and Back leads Home from any of them', async ({ page }) => {
  await page.goto('./');
  for (const back of [() => page.goBack(), () => link(page, 'Back').click()]) {
    await link(page, 'Records').click();
    for (const [name, address] of [
      ['History', /history$/],
      ['High scores', /scores$/],
      ['Statistics', /statistics$/],
    ] as const) {
      await link(page, name).press('Enter');
      await expect(page).toHaveURL(address);
      await expect(link(page, name)).toHaveAttribute('aria-current', 'page');
      await expect(link(page, name)).toBeFocused();
    }
    await link(page, 'Are the dice fair?').click();
    await page.getByRole('heading', { name: 'Are the dice fair?' }).waitFor();
    await link(page, 'Back').click();
    await expect(page).toHaveURL(/statistics$/);
    await back();
    await expect(link(page, 'New game')).toBeVisible();
  }
});

test('the hall of fame is full from stored games, and an ending says when a record falls', async ({
  page,
}) => {
  await storeGames(page, KNOWN_RESULTS);
  await openGame(page, resultOf({ Ann: { sixes: 18 }, Ben: { chance: 30 } }));
  await openGame(page, resultOf({ Ann: { sixes: 24 }, Ben: { chance: 30 } }));
  await expect(page.getByRole('listitem').first()).toContainText(
    'Record broken! Greatest comeback: 24',
  );
  await page.goto('./scores');
  await expect(page.getByRole('main')).toContainText(/Who beats whom\s*Ann 2\s*Ben 2/);
  await expect(link(page, 'Best game 115 Ann')).toBeVisible();
  await expect(link(page, 'Most Yahtzees in a game 1 Ann Cleo')).toBeVisible();
  await link(page, 'Greatest comeback 24 Ben').click();
  await expect(endHeading(page)).toHaveText('Ben wins');
});

test('house rules have their own scores and averages, with no Expert beside them', async ({
  page,
}) => {
  const house = resultOf({ Ann: { chance: 29 } }, { house: { bonus: 50 } });
  await storeGames(page, [house, resultOf({ Ann: { chance: 12 } })]);
  const rules = page.getByRole('combobox', { name: 'House rules' });
  await page.goto('./scores');
  await expect(page.getByRole('listitem')).toHaveText([/Ann.* 12/]);
  await rules.selectOption('Bonus worth 50');
  await expect(page.getByRole('listitem')).toHaveText([/Ann.* 29/]);

  await link(page, 'History').click();
  await expect(page.getByRole('listitem').last()).toContainText('Classic · Bonus worth 50');

  await link(page, 'Statistics').click();
  await expect(page.getByRole('definition')).toHaveText(['1', '–', '12', '12']);
  await expect(page.getByRole('main')).toContainText('Expert');
  await rules.selectOption('Bonus worth 50');
  await expect(rowsOf(page, 'Box by box').last()).toHaveAccessibleName('Chance 29.0');
  await expect(page.getByRole('main')).not.toContainText('Expert');
});
