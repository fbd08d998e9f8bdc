import { get } from 'svelte/store';
import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { dump, stock } from '../../../tests/support/stored';
import {
  failWrites,
  loaded,
  newDevice,
  openGame,
  openTab,
  settle,
  type Tab,
} from '../../../tests/support/tabs';
import { newSample, playTurns, sampleSeed, send, type Sample } from '../../../tools/samples/games';
import { sampleCopy, type RecordOptions } from '../../../tools/samples/records';
import { FORMAT } from '$lib/storage/format/version';
import type { StoredGame } from '$lib/storage/games';

const solo = (seed = 1) => newSample(['Ann'], { rules: 'classic', seed: sampleSeed(seed) });

const inFormat1 = ({ record, summary }: StoredGame): StoredGame => ({
  record: { ...record, format: 1 },
  summary: { ...summary, format: 1 },
});
const old = (sample: Sample, options?: RecordOptions) => inFormat1(sampleCopy(sample, options));

const HISTORY = Array.from({ length: 50 }, (_, n) => sampleCopy(playTurns(solo(n))));

let tab: Tab;
beforeEach(async () => {
  newDevice();
  tab = await openTab();
});

const formats = async () => (await dump(tab)).games.map(({ format }) => format);
const lists = (of: Tab) =>
  Promise.all([loaded(of.highScores('classic', 'app')), loaded(of.finishedGames)]);

test('lists are right before, halfway through and after a migration that was cut short', async () => {
  await stock(tab, HISTORY);
  const [expected, stored] = [await lists(tab), await dump(tab)];
  await stock(tab, HISTORY.map(inFormat1));

  let writesLeft = 0;
  failWrites(() => writesLeft-- <= 0);
  expect(stored.summaries).toMatchObject(
    (await lists(tab))[1].toSorted((a, b) => (a.id < b.id ? -1 : 1)),
  );
  expect((await lists(tab))[0]).toEqual(expected[0]);
  expect(new Set(await formats())).toEqual(new Set([1]));

  writesLeft = 90;
  await tab.migrate();
  expect(new Set(await formats())).toEqual(new Set([1, FORMAT]));
  expect(expected).toMatchObject(await lists(tab));

  writesLeft = Infinity;
  const next = await openTab();
  await next.migrate();
  expect(await dump(next)).toEqual(stored);
  expect(await lists(next)).toEqual(expected);
});

test('a game in play stays open to a tab of the older release until a move is made here', async () => {
  await stock(tab, [old(solo(), { id: 'abandoned' }), old(solo(), { id: 'g', date: Date.now() })]);
  await tab.migrate();
  const game = await openGame(tab, 'g');
  expect(await loaded(tab.unfinishedGames)).toMatchObject([{ id: 'g' }, { id: 'abandoned' }]);
  expect(await formats()).toEqual([FORMAT, 1]);
  await game.send({ type: 'roll', held: 0 });
  expect(await formats()).toEqual([FORMAT, FORMAT]);
});

test('a move that another tab makes during the migration is not overwritten', async () => {
  await stock(tab, [old(solo(), { id: 'g' })]);
  const moved = old(send(solo(), { type: 'roll', held: 0 }), { id: 'g' });
  const migrating = tab.migrate();
  // This waits for the migration's first read, and is ahead of its write.
  await tab.read(async (transaction) => transaction.objectStore('games').count());
  await Promise.all([stock(tab, [moved]), migrating]);
  expect((await dump(tab)).games).toMatchObject([{ log: moved.record.log }]);
});

test('games that an older tab stored beside their migrated selves are not doubled', async () => {
  const [begun, further] = [playTurns(solo(), 2), playTurns(solo(), 3)];
  await stock(tab, [sampleCopy(begun, { id: 'a' }), sampleCopy(begun, { id: 'b' })]);
  tab.keepMigrated();
  await tab.migrate();
  await stock(tab, [old(begun, { id: 'a.0-x' }), old(further, { id: 'b.0-x', date: Date.now() })]);
  tab.wake();
  await tab.migrate();
  expect(await loaded(tab.unfinishedGames)).toMatchObject([
    { id: 'b', round: 4 },
    { id: 'a', round: 3 },
  ]);
});

test('a damaged older game is quarantined as it was, and the rest are migrated', async () => {
  const { record, summary } = old(solo(), { id: 'bad' });
  await stock(tab, [{ record: { ...record, log: 'junk;' }, summary }, old(solo())]);
  await tab.migrate();
  expect(await formats()).toEqual([FORMAT]);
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
  await Promise.all([(await openTab()).migrate(), tab.migrate()]);
  await settle();
  expect(await dump(tab)).toMatchObject({ games: [first, second], aside: [stillTooNew] });
  expect(get(tab.settings).setAsideSeen).toBe(1);
});

test('reviews need not be worked out again', async () => {
  const { id, finishedAt } = HISTORY[0].summary;
  const review = { format: 1, id, finishedAt, figures: 7 };
  await tab.write(async (transaction) => tab.put(transaction, 'reviews', review, id));
  expect((await tab.readReviews([{ id, finishedAt }], v.number())).get(id)).toBe(7);
});
