import { expect, type Page } from '@playwright/test';

/** The players' tabs are exactly these, in this order. */
export async function expectSeats(page: Page, names: string[]) {
  const tabs = page.getByRole('tab');
  await expect(tabs).toHaveCount(names.length);
  for (const [seat, name] of names.entries()) {
    await expect(tabs.nth(seat)).toHaveAccessibleName(new RegExp(`^${name} `));
  }
}

export const itemsOf = (page: Page, name: string) =>
  page.getByRole('list', { name }).getByRole('listitem');

export const challengeResults = (page: Page) => itemsOf(page, 'Totals with the same dice');

/** A table's rows, without its column headings. */
export const rowsOf = (page: Page, name: string) =>
  page
    .getByRole('table', { name })
    .getByRole('row')
    .filter({ hasNot: page.getByRole('columnheader') });

/** Opens the high scores, and checks the whole list. */
export async function expectHighScores(page: Page, rows: RegExp[]) {
  await page.goto('./scores');
  if (rows.length) await expect(page.getByRole('listitem')).toHaveText(rows);
  else await expect(page.getByText('Nobody is here yet')).toBeVisible();
}
