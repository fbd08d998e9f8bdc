import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds, by these tags or rules, or else by all of its own. */
export async function violations(page: Page, runOnly?: string[]) {
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({
      runOnly,
      resultTypes: ['violations'],
      preload: false,
    });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, runOnly);
}
