import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect } from './fixtures';

export const builtFiles = () =>
  readdirSync('build', { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join('build', file)).isFile())
    .map((file) => file.replaceAll('\\', '/'));

const inlineScriptHash = (html: string) =>
  createHash('sha256')
    .update(/<script>([^]*?)<\/script>/.exec(html)![1])
    .digest('base64');

/**
 * Replaces `root` with the build as another release, in which every hashed file has a new name.
 * That is quicker than building again, and harder on an old tab: none of its files is left.
 */
export function publish(root: string, release: number) {
  const files = builtFiles();
  const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
  const names = files.filter((file) => file.includes('/immutable/')).map((file) => basename(file));
  const pattern = new RegExp([version, ...names].join('|').replaceAll('.', '\\.'), 'g');
  const renamed = (text: string) => text.replace(pattern, `r${release}-$&`);

  rmSync(root, { recursive: true, force: true });
  for (const file of files) {
    const original = readFileSync(join('build', file));
    let content = /\.(html|js|css|json)$/.test(file) ? renamed(`${original}`) : original;
    if (file.endsWith('.html')) {
      content = `${content}`
        .replace(inlineScriptHash(`${original}`), inlineScriptHash(`${content}`))
        .replace('<html', `<html data-release="${release}"`);
    }
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, renamed(file)), content);
  }
}

export const expectRelease = (page: Page, release: number) =>
  expect(page.locator('html')).toHaveAttribute('data-release', `${release}`);

/** Opens the home screen, and waits until it says that the network is no longer needed. */
export async function visitUntilStored(page: Page, url = './') {
  await page.goto(url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
}

/** What a phone tells a page on coming back to it, which is when the app looks for an update. */
export const comeBackTo = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

export const updateButton = (page: Page) => page.getByRole('button', { name: /^Update/ });

/** Takes up a release that has been published, from the home screen. */
export async function updateTo(page: Page, release: number) {
  await comeBackTo(page);
  await updateButton(page).click();
  await expectRelease(page, release);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
}

export const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
