import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { cardTotal } from '../src/lib/rules/card/card';
import { readGame, type GameRecord } from '../src/lib/storage/format/game-record';
import { getAll } from '../tools/browser/database';
import { expect, INSTALLED, test } from './support/fixtures';
import { follow } from './support/follow';
import { button, endHeading, tab } from './support/play';
import { visitUntilStored } from './support/releases';

test.use(INSTALLED);

const RELEASED = JSON.parse(readFileSync('tests/fixtures/format-2/database.json', 'utf8'));

async function installReleasedDatabase(page: Page) {
  await page.goto('./_app/version.json');
  await page.evaluate(async ({ name, version, stores }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const { key, value } of rows) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, RELEASED);
}

/** Rolls once, and takes the first open box. From inside the page, to save round trips. */
const playTurn = (page: Page) =>
  page.evaluate(async () => {
    const find = (name: RegExp) =>
      [...document.querySelectorAll<HTMLElement>('button:enabled:not([aria-disabled=true])')].find(
        (button) => name.test((button.ariaLabel ?? button.textContent).trim()),
      );
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    const OPEN_BOX = /: score \d/;
    for (const name of [/^Roll\s*3/, OPEN_BOX, /^Score\s*\d/]) {
      while (!find(name)) await pause();
      find(name)!.click();
    }
    while (find(OPEN_BOX)) await pause();
  });

test('on a released database, four people play a whole game offline, and all else is intact', async ({
  page,
  server,
}) => {
  await installReleasedDatabase(page);
  await visitUntilStored(page);
  await server.stop();
  await page.clock.install();
  await page.reload();

  // Åsa and Björn are remembered from the last game.
  await page.getByRole('link', { name: 'New game' }).click();
  for (const [seat, name] of [
    [3, 'Cy'],
    [4, 'Di'],
  ] as const) {
    await button(page, 'Add player').click();
    await page.getByRole('textbox', { name: `Player ${seat}` }).fill(name);
  }
  await page.getByRole('radio', { name: 'Classic' }).check();
  await button(page, 'Start').click();
  await expect(tab(page, 'Björn 0')).toBeVisible();
  for (let turn = 0; turn < 4 * 13; turn++) {
    await playTurn(page);
    // Past the pause in which the phone is handed on.
    await page.clock.fastForward('00:05');
  }
  await expect(endHeading(page)).toBeVisible();

  const id = new URL(page.url()).searchParams.get('id');
  const games = await getAll<GameRecord>(page, 'games');
  const { seats } = readGame(games.find((game) => game.id === id)).value.game;
  expect(games.filter((game) => game.id !== id)).toEqual(
    RELEASED.stores[0].rows.map(({ value }) => value),
  );

  await follow(page, 'scores');
  const scores = seats.map(({ name, card }) => `${name}.*${cardTotal(card)}`);
  expect(scores).toHaveLength(4);
  for (const score of ['Ann.*177', ...scores]) {
    await expect(page.getByRole('link', { name: new RegExp(score) })).toBeVisible();
  }

  await follow(page, 'game?id=4e1ffe14e1ffe14e');
  for (const seat of ['Uta 120', 'Jörg 7', 'Opa 0']) await expect(tab(page, seat)).toBeVisible();

  await follow(page, './');
  await follow(page, 'game?id=c4a11e46ec4a11e4');
  await expect(page.getByText(/Cy/).first()).toBeVisible();
  await expect(page.locator('body')).toContainText(/Cy.*200.*177.*Ben.*174/s);
});
