import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { backupFile } from '../src/lib/storage/backup/file';
import { getAll } from '../tools/browser/database';
import { newSample, playTurns, rollThese } from '../tools/samples/games';
import { sampleCopy } from '../tools/samples/records';
import { violations } from './support/axe';
import { expect, test } from './support/fixtures';
import { follow } from './support/follow';
import { button, die, faces } from './support/play';
import { storeGame, storeSettings } from './support/store';

const choose = (page: Page, buffer: Buffer, name = 'backup.json') =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

test('a backup brings back games, holds and settings after everything is deleted', async ({
  page,
}) => {
  const id = await storeGame(page, rollThese(newSample(['Zoë']), [6, 6, 1, 2, 3]), {
    tray: { held: 3 },
  });
  await storeGame(page, playTurns(newSample(['Ann'])));
  await storeSettings(page, { theme: 'dark' });
  const games = await getAll(page, 'games');
  await page.goto('./settings');
  await expect(page.getByText('Never')).toBeVisible();
  await page.getByRole('link', { name: /^Backup/ }).click();
  const download = page.waitForEvent('download');
  await button(page, 'Make a backup').click();
  expect((await download).suggestedFilename()).toMatch(/^thrice-backup-\d{4}-\d\d-\d\d\.json$/);
  const file = readFileSync(await (await download).path());
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  await expect(page.getByText('Last backup', { exact: true })).toBeVisible();
  await expect(page.getByText('Never')).toBeHidden();
  await page.getByRole('link', { name: /^Backup/ }).click();

  await test.step('deleting says what goes, and asks first', async () => {
    await button(page, 'Delete everything').click();
    await expect(page.getByRole('dialog')).toContainText(
      /2 games \(1 unfinished\), all\s+high scores/,
    );
    await button(page, 'Cancel').click();
    expect(await getAll(page, 'games')).toEqual(games);
    await button(page, 'Delete everything').click();
    await button(page, 'Delete').click();
    await expect(page.getByText('Everything was deleted')).toBeVisible();
  });

  await test.step('a bad file is refused with its cause, and a cancelled one adds nothing', async () => {
    await choose(page, file.subarray(0, 1000));
    await expect(page.getByText(/cut short.*Nothing was changed/)).toBeVisible();
    await choose(page, Buffer.from(`${file}`, 'utf16le'));
    await expect(page.getByText('no byte-order mark')).toBeVisible();
    await choose(page, file);
    await button(page, 'Cancel').click();
    expect(await getAll(page, 'games')).toEqual([]);
  });

  const progress = await page.evaluateHandle(() => {
    const progress = { shown: false };
    new MutationObserver(() => (progress.shown ||= !!document.querySelector('progress'))).observe(
      document.body,
      { childList: true, subtree: true },
    );
    return progress;
  });
  await choose(page, Buffer.from(`\ufeff${file}`.replaceAll('\n', '\r\n'), 'utf16le'), 'mail.txt');
  await expect(page.getByRole('dialog')).toContainText('2 new games');
  await button(page, 'Restore').click();
  await expect(page.getByText('✓ Restored')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await progress.jsonValue()).toEqual({ shown: true });
  expect(await violations(page)).toEqual([]);
  await choose(page, file);
  await expect(page.getByText('Nothing to add')).toBeVisible();
  expect(await getAll(page, 'games')).toEqual(games);
  await follow(page, `game?id=${id}`);
  expect(await faces(page)).toEqual([6, 6, 1, 2, 3]);
  await expect(die(page, 2)).toHaveAttribute('aria-pressed', 'true');
});

test('a name that looks like HTML stays text on every screen', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const games = [playTurns(newSample([name])), playTurns(newSample([name, 'Ben']), 1)].map(
    (sample) => sampleCopy(sample).record,
  );
  const setAside = [{ reason: name, at: 1, text: '{}' }];
  const file = backupFile({ madeAt: 1, settings: { knownNames: [name] }, games, setAside });
  await page.goto('./backup');
  await choose(page, Buffer.from(await file.arrayBuffer()));
  await button(page, 'Restore').click();
  await expect(page.getByText('✓ Restored')).toBeVisible();
  const [finished, unfinished] = games.map(({ id }) => `game?id=${id}`);
  for (const screen of ['', './', finished, 'new', unfinished, 'scores']) {
    if (screen) await follow(page, screen);
    await expect(page.locator('body')).toContainText(name);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  }
});
