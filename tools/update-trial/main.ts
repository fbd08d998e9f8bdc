import { expect as expectSoon, type Page } from '@playwright/test';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GameRecord } from '../../src/lib/storage/format/game-record';
import { getAll } from '../browser/database';
import { serveApp } from '../serve/server';
import { launchKillable } from '../soak/killable-browser';

// Updates a real browser profile from an earlier release to this build. See docs/storage.md.

const GAMES = 2000;
const PATIENCE_MS = 180_000;
const expect = expectSoon.configure({ timeout: PATIENCE_MS });

const [, , earlierBuild = ''] = process.argv;
if (!existsSync(join(earlierBuild, 'service-worker.js'))) {
  console.error('Usage: npm run update-trial -- <the build folder of an earlier release>');
  process.exit(2);
}

const tap = (page: Page, name: RegExp): Promise<void> =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().click();

async function playTurn(page: Page): Promise<void> {
  for (const name of [/^Roll 3/, /: score \d/, /^Score/]) await tap(page, name);
  await expect(page.getByRole('button', { name: /^Roll 3/ })).toBeVisible();
}

/** A format 1 backup, which every release restores, of one finished game many times over. */
function longHistory(): Buffer {
  const backup = JSON.parse(readFileSync('tests/fixtures/format-1/backup.json', 'utf8'));
  const game = backup.games.find((one: GameRecord) => one.finishedAt && one.setup.players[1]);
  const games = Array.from({ length: GAMES }, (_, n) => ({
    ...game,
    id: `g${n}`,
    finishedAt: game.finishedAt - n * 3_600_000,
  }));
  return Buffer.from(JSON.stringify({ ...backup, games, settings: {}, setAside: [] }));
}

const bestScores = async (page: Page): Promise<string[]> =>
  (await page.locator('ol').last().innerText()).match(/\d+/g) ?? [];

async function trial(profile: string): Promise<void> {
  let server = await serveApp({ root: earlierBuild });
  const { url } = server;
  const browser = await launchKillable(profile);
  async function open(path: string): Promise<Page> {
    const page = await browser.context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(url + path);
    return page;
  }

  const oldTab = await open('backup');
  const file = { name: 'backup.json', mimeType: 'text/plain', buffer: longHistory() };
  await oldTab.locator('input[type=file]').setInputFiles(file);
  await tap(oldTab, /^Restore$/);
  await expect(oldTab.getByText('✓ Restored')).toBeVisible();
  const tab = await open('scores');
  const best = await bestScores(tab);
  await tab.goto(url);
  await expect(tab.getByText('Ready to play offline')).toBeVisible();
  await oldTab.goto(`${url}new`);
  await tap(oldTab, /^Start/);
  await playTurn(oldTab);

  await server.stop();
  server = await serveApp({ port: Number(new URL(url).port) });
  await tab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await tap(tab, /^Update/);
  // The page that offered the update is the old release's, and its button goes with it.
  await expect(tab.getByRole('button', { name: /^Update/ })).toBeHidden();
  await expect(tab.getByText('Ready to play offline')).toBeVisible();
  await tap(tab, /^Records/);
  await expect.poll(() => bestScores(tab)).toEqual(best);
  await tab.goto(`${url}history`);
  await expect(tab.getByText(/^2,?000 games/)).toBeVisible();

  // The old tab is still open on this game.
  await tab.goto(url);
  await tap(tab, /^Continue/);
  await playTurn(tab);
  const games = await getAll<GameRecord>(tab, 'games');
  const played = games.find(({ finishedAt }) => finishedAt === null);
  expect(played?.log.match(/s0,/g)).toHaveLength(2);
  expect([games.length, await getAll(tab, 'aside')]).toEqual([GAMES + 1, []]);
  console.log('Nothing was lost, doubled or set aside.');
  await browser.kill();
  await server.stop();
}

const profile = mkdtempSync(join(tmpdir(), 'thrice-update-'));
await trial(profile).finally(() => rmSync(profile, { recursive: true, maxRetries: 5 }));
