import type { Page } from '@playwright/test';

/** Goes to a screen as a link in the app would, which is far quicker than loading the page. */
export async function follow(page: Page, address: string) {
  const url = new URL(address, page.url()).href;
  await page.evaluate((href) => {
    const link = Object.assign(document.createElement('a'), { href });
    document.body.append(link);
    link.click();
    link.remove();
  }, url);
  await page.waitForURL(url);
}
