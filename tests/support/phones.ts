import { expect, type Browser, type Page } from '@playwright/test';
import { PHONE } from '../../tools/browser/launch';
import { watchForFaults } from './fixtures';
import { button } from './play';
import { visitUntilStored } from './releases';

/** A second profile, with the app stored for offline use. */
export async function anotherPhone(browser: Browser, baseURL: string) {
  const context = await browser.newContext({ ...PHONE, baseURL });
  const faults = watchForFaults(context, baseURL);
  const page = await context.newPage();
  await visitUntilStored(page);
  return { page, faults };
}

export const nameField = (page: Page) => page.getByRole('textbox', { name: 'Your name' });

export const linkOn = (page: Page) =>
  page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

/** Taps the button that sends the cards, and gives their link. `name` is typed when it is asked for. */
export async function sendCards(page: Page, words: string | RegExp, name?: string) {
  await button(page, words).click();
  if (name) {
    await page.getByRole('dialog').getByRole('textbox', { name: 'Your name' }).fill(name);
    await button(page, 'Continue').click();
  }
  const link = await linkOn(page);
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return link;
}

/** Pastes a link at the end of a game. */
export async function addCards(page: Page, link: string) {
  await button(page, 'Add cards').click();
  await page.getByRole('textbox', { name: 'Paste a friend’s link' }).fill(link);
  await button(page, 'Open').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
