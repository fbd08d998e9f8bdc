import { get } from 'svelte/store';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { dump, stock } from '../../../../../tests/support/stored';
import {
  failWrites,
  loaded,
  newDevice,
  openGame,
  openTab,
  settle,
} from '../../../../../tests/support/tabs';
import { newSample, playTurns, sampleSeed } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { cellsOf } from '$lib/rules/card/card';
import { dailySeed } from '../daily/daily-seed';

const DAY = '2027-03-14';
const DAILY = { rules: 'triple', seed: dailySeed(DAY) };

const openApp = async () => ({
  ...(await openTab()),
  ...(await import('./attempts')),
  ...(await import('../daily/day-results')),
});

let tab;
beforeEach(async () => {
  newDevice();
  tab = await openApp();
});

const setupOf = async (id) => (await tab.lookUpGame(id)).value.game.setup;
const days = async () => [...(await loaded(tab.dayResults)).keys()];

async function play(id, rounds) {
  const session = await openGame(tab, id);
  await session.send({ type: 'roll', held: 0 });
  for (const cell of cellsOf(session.now().game.seats[0].card).slice(0, rounds)) {
    await session.send({ type: 'roll', held: 0 });
    await session.send({ type: 'score', ...cell });
  }
  session.close();
}

test('the first attempt counts, has no hints, and makes its day only with a full card', async () => {
  const id = await tab.acceptChallenge(DAILY, ' Ann ');
  expect(await setupOf(id)).toMatchObject({
    rules: 'triple',
    hints: false,
    players: [{ name: 'Ann' }],
    challenge: { date: DAY, practice: false },
  });
  await play(id, 0);
  expect(await days()).toEqual([]);
  await play(id, 39);
  expect(await days()).toEqual([DAY]);
});

test('two tabs that start the daily at once share one attempt', async () => {
  const other = await openApp();
  const ids = await Promise.all([tab, other].map((one) => one.acceptChallenge(DAILY, 'Ann')));
  expect(ids[0]).toBe(ids[1]);
  expect((await dump(tab)).games).toMatchObject([{ setup: { challenge: { practice: false } } }]);
});

test('before its first roll an attempt takes a new name, in a tab that has it open too', async () => {
  const id = await tab.acceptChallenge(DAILY, 'Ann');
  const open = await openGame(tab, id);
  expect(await tab.acceptChallenge(DAILY, 'Anne')).toBe(id);
  await settle();
  expect(open.now().game.setup).toMatchObject({
    players: [{ name: 'Anne' }],
    challenge: { practice: false },
  });
});

test('an attempt under way is continued', async () => {
  const id = await tab.acceptChallenge(DAILY, 'Ann');
  await play(id, 2);
  expect(await tab.acceptChallenge(DAILY, 'Ann')).toBe(id);
  const { game } = (await tab.lookUpGame(id)).value;
  expect(game.seats[0].turns).toHaveLength(2);
});

test('only a day’s first attempt enters the high scores', async () => {
  const first = await tab.acceptChallenge(DAILY, 'Ann');
  await play(first, 39);
  const second = await tab.acceptChallenge(DAILY, 'Ann');
  await play(second, 39);
  expect((await setupOf(second)).challenge.practice).toBe(true);
  expect(await loaded(tab.highScores('triple', 'app'))).toMatchObject([{ gameId: first }]);
  expect(await loaded(tab.attemptsFor(DAILY))).toMatchObject({ counted: { id: first } });
  expect(await days()).toEqual([DAY]);
});

test('deleting an attempt after a roll buys no second one', async () => {
  const id = await tab.acceptChallenge(DAILY, 'Ann');
  await play(id, 0);
  await tab.deleteGame(id);
  await settle();
  expect((await setupOf(await tab.acceptChallenge(DAILY, 'Ann'))).challenge.practice).toBe(true);
});

test('deleting an attempt before its first roll loses nothing', async () => {
  await tab.deleteGame(await tab.acceptChallenge(DAILY, 'Ann'));
  expect((await setupOf(await tab.acceptChallenge(DAILY, 'Ann'))).challenge.practice).toBe(false);
});

test.each(['kept', 'deleted'])('a link to one’s own game, %s, is practice', async (fate) => {
  await stock(tab, [sampleCopy(playTurns(newSample(['Ann'])), { id: 'own' })]);
  if (fate === 'deleted') await tab.deleteGame('own');
  const id = await tab.acceptChallenge({ rules: 'triple', seed: sampleSeed(1) }, 'Bo');
  expect((await setupOf(id)).challenge).toEqual({ date: null, rival: null, practice: true });
});

test('on a full disk the daily can still be played, and is still one attempt', async () => {
  failWrites(() => true);
  const id = await tab.acceptChallenge(DAILY, 'Ann');
  expect(await tab.acceptChallenge(DAILY, 'Ann')).toBe(id);
  await play(id, 1);
  expect(await tab.acceptChallenge(DAILY, 'Ann')).toBe(id);
  expect(get(tab.saveFailure)).toBe('full');
  await play(id, 39);
  expect(await days()).toEqual([DAY]);
});

test.each([
  ['is practice if the day had been played', 39, true],
  ['counts if it is the first', 0, false],
])('an attempt begun while the database cannot be opened %s', async (_, rounds, practice) => {
  if (rounds) await play(await tab.acceptChallenge(DAILY, 'Ann'), rounds);
  const database = indexedDB;
  vi.stubGlobal('indexedDB', undefined);
  tab = await openApp();
  const id = await tab.acceptChallenge(DAILY, 'Ann');
  const session = await openGame(tab, id);
  await session.send({ type: 'roll', held: 0 });
  vi.stubGlobal('indexedDB', database);
  // A move made during the write must not part the game in two.
  await Promise.all([tab.saveUnsaved(), session.send({ type: 'roll', held: 0 })]);
  await settle();
  await session.send({ type: 'score', box: 'chance', column: 1 });
  expect(session.now()).toMatchObject({ id, game: { setup: { challenge: { practice } } } });
  const games = await tab.gamesWithSeed(DAILY.seed);
  expect(games.map((game) => game.challenge.practice)).toEqual(rounds ? [false, true] : [false]);
});

test('an attempt begun in memory takes the place of a stored one that has no roll yet', async () => {
  await tab.acceptChallenge(DAILY, 'Ann');
  const database = indexedDB;
  vi.stubGlobal('indexedDB', undefined);
  tab = await openApp();
  const id = await tab.acceptChallenge(DAILY, 'Ann');
  await play(id, 1);
  vi.stubGlobal('indexedDB', database);
  await tab.saveUnsaved();
  expect(await tab.gamesWithSeed(DAILY.seed)).toMatchObject([
    { id, challenge: { practice: false } },
  ]);
});

test('an attempt that ended early no longer counts once it is reopened', async () => {
  const id = await tab.acceptChallenge(DAILY, 'Ann');
  const session = await openGame(tab, id);
  await session.send({ type: 'finish-early' });
  await session.send({ type: 'roll', held: 0 });
  await session.send({ type: 'score', box: 'chance', column: 1 });
  expect(await loaded(tab.attemptsFor(DAILY))).toMatchObject({ counted: { id } });
  await session.send({ type: 'play-on' });
  session.close();
  await play(id, 39);
  expect(await loaded(tab.finishedGames)).toMatchObject([{ id, challenge: { practice: true } }]);
  expect(await loaded(tab.attemptsFor(DAILY))).toMatchObject({ played: true, counted: undefined });
  expect(await loaded(tab.highScores('triple', 'app'))).toEqual([]);
  expect(await days()).toEqual([]);
});

describe.each([
  ['of an older format', { format: 0 }],
  ['damaged', { round: 'none' }],
])('an attempt whose summary is %s', (_, change) => {
  const sample = playTurns(newSample(['Ann'], { seed: DAILY.seed }), 2);
  beforeEach(async () => {
    const { record, summary } = sampleCopy(sample, { id: 'old' });
    await stock(tab, [{ record, summary: { ...summary, ...change } }]);
  });

  test.each([false, true])('still counts as played (disk full: %s)', async (full) => {
    failWrites(() => full);
    expect((await loaded(tab.attemptsFor(DAILY))).played).toBe(true);
  });

  test('is continued, not begun again', async () => {
    const { beginAttempt } = await import('$lib/state/attempts');
    expect(await beginAttempt('new', () => sample.setup)).toBe('old');
  });

  test('buys no second one by being deleted', async () => {
    await tab.deleteGame('old');
    expect(get(tab.settings).playedSeeds).toEqual([DAILY.seed]);
  });
});
