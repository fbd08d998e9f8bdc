import { openDB } from 'idb';
import { get } from 'svelte/store';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { dump, installDatabase, stock } from '../../../tests/support/stored';
import {
  failWrites,
  loaded,
  newDevice,
  openGame,
  openTab,
  settle,
  type Tab,
} from '../../../tests/support/tabs';
import { newSample, playTurns, sampleSeed } from '../../../tools/samples/games';
import { sampleCopy } from '../../../tools/samples/records';
import { FORMAT } from '$lib/storage/format/version';
import { readGame } from '$lib/storage/format/game-record';
import { readSummary, summarise } from '$lib/storage/format/summary';

const solo = (seed = 1) => newSample(['Ann'], { rules: 'classic', seed: sampleSeed(seed) });

const HISTORY = [1, 2].map((seed) => sampleCopy(playTurns(solo(seed))));

let tab: Tab;
beforeEach(async () => {
  newDevice();
  tab = await openTab();
});

test.each([1, 2])('summaries of format %i are made again from their games', async (format) => {
  newDevice();
  await installDatabase(format);
  const phone = await openTab();
  const before = await dump(phone);
  phone.checkGamesSoon();
  await vi.runOnlyPendingTimersAsync();
  await settle(1000);
  const { games, summaries } = await dump(phone);
  expect(games).toHaveLength(5);
  expect(summaries.map(readSummary)).toMatchObject(
    games.map((record) => summarise(readGame(record).value)),
  );
  // Nothing that a released summary said has changed.
  expect(summaries).toMatchObject(before.summaries.map((old) => ({ ...old, format: FORMAT })));
});

test('looking at older games changes none, and a move stores its game in today’s format', async () => {
  newDevice();
  await installDatabase(1);
  const phone = await openTab();
  const before = await dump(phone);
  expect(await loaded(phone.finishedGames)).toHaveLength(2);
  const game = await openGame(phone, '9a8b7c6d5e4f3021');
  expect((await dump(phone)).games).toEqual(before.games);

  await game.send({ type: 'score', box: 'sixes', column: 1 });
  const { games } = await dump(phone);
  expect(games.filter(({ format }) => format === FORMAT)).toMatchObject([{ id: game.now().id }]);
});

test('an upgrade on a full disk says so, changes nothing, and is made once there is room', async () => {
  newDevice();
  await installDatabase(2);
  let full = true;
  failWrites(() => full);
  const phone = await openTab();
  await phone.settingsLoaded;
  expect(get(phone.readFailure)).toBe('full');
  full = false;
  const { games, challenges } = await dump(phone);
  expect([games.length, challenges.length > 0]).toEqual([5, true]);
});

test('a damaged older game is quarantined as it was', async () => {
  const { record, summary } = sampleCopy(solo(), { id: 'bad' });
  await stock(tab, [{ record: { ...record, format: 1, log: 'junk;' }, summary }]);
  await tab.lookUpGame('bad');
  expect((await dump(tab)).aside).toMatchObject([{ record: { format: 1, log: 'junk;' } }]);
});

test('games that an older release quarantined as too new come back once', async () => {
  const [first, second] = HISTORY.map(({ record }) => record);
  const reason = 'It was saved by a newer release of Thrice.';
  const stillTooNew = { reason, at: 0, text: JSON.stringify({ ...first, format: FORMAT + 1 }) };
  await stock(tab, [HISTORY[1]]);
  await tab.write(async (transaction) => {
    for (const record of [first, second]) {
      tab.put(transaction, 'aside', { reason, at: 0, text: JSON.stringify(record) });
    }
    tab.put(transaction, 'aside', stillTooNew);
  });
  await tab.changeSettings({ setAsideSeen: 3 });
  for (const each of [await openTab(), tab]) each.checkGamesSoon();
  await vi.runOnlyPendingTimersAsync();
  await settle();
  expect(await dump(tab)).toMatchObject({ games: [first, second], aside: [stillTooNew] });
  expect(get(tab.settings).setAsideSeen).toBe(1);
});

test('play goes on while another tab holds up an upgrade, and is saved afterwards', async () => {
  await stock(tab, [sampleCopy(solo(), { id: 'g' })]);
  const game = await openGame(tab, 'g');
  const stubborn = await openDB(tab.DATABASE_NAME);
  const upgrade = indexedDB.open(tab.DATABASE_NAME, stubborn.version + 1);
  upgrade.onupgradeneeded = () => upgrade.transaction!.abort();
  await settle();

  const rolling = game.send({ type: 'roll', held: 0 });
  await settle();
  await vi.runOnlyPendingTimersAsync();
  expect(await rolling).toMatchObject({ ok: true });
  expect(get(tab.saveFailure)).toBe('noAnswer');

  stubborn.close();
  await tab.saveUnsaved();
  expect(get(tab.saveFailure)).toBeNull();
  expect((await dump(tab)).games).toMatchObject([{ log: expect.stringMatching(/^r0/) }]);
});

test('opening a game is one read of one store', async () => {
  await stock(tab, [sampleCopy(solo(), { id: 'g' })]);
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  expect((await tab.lookUpGame('g')).ok).toBe(true);
  expect(transaction.mock.calls).toEqual([[['games'], 'readonly']]);
});

test('reviews need not be worked out again', async () => {
  const { id, finishedAt } = HISTORY[0].summary;
  const review = { format: 1, id, finishedAt, figures: 7 };
  await tab.write(async (transaction) => tab.put(transaction, 'reviews', review, id));
  expect((await tab.readReviews([{ id, finishedAt }], v.number())).get(id)).toBe(7);
});
