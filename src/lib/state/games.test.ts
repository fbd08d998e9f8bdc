import * as v from 'valibot';
import { get } from 'svelte/store';
import { beforeEach, describe, expect, test, vi } from 'vitest';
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
import { sampleCopy } from '../../../tools/samples/records';
import { quarantineSentence } from '$lib/i18n/damage-words';
import type { Setup } from '$lib/rules/game/game';
import { notOk, ok } from '$lib/rules/result';
import { FORMAT } from '$lib/storage/format/version';
import { RULESETS } from '$lib/rules/rulesets';

/** A real-dice Classic game in which each player scores only in Chance, the last box. */
function finished(totals: Record<string, number>, options: Partial<Setup> = {}): Sample {
  let sample = newSample(Object.keys(totals), { rules: 'classic', dice: 'real', ...options });
  for (const { box } of RULESETS.classic.boxes) {
    Object.values(totals).forEach((total, seat) => {
      const entry = { points: box === 'chance' ? total : 0, extra: 0, dice: null };
      sample = send(sample, { type: 'write', seat, box, column: 1, entry });
    });
  }
  return sample;
}

let tab: Tab;
const store = (...samples: Sample[]) =>
  stock(
    tab,
    samples.map((sample) => sampleCopy(sample)),
  );
const bestTen = async () =>
  (await loaded(tab.highScores('classic', 'real'))).map(({ name, total }) => `${name} ${total}`);
const tamper = (name: 'games' | 'summaries', value: object) =>
  tab.write(async (transaction) => tab.put(transaction, name, value));

beforeEach(async () => {
  newDevice();
  tab = await openTab();
});

describe('the high scores', () => {
  test('are the best ten totals, of winners and losers alike', async () => {
    await store(...[9, 21, 5, 17, 13, 25].map((low) => finished({ Ann: low, Ben: low + 2 })));
    expect(await bestTen()).toEqual(
      [27, 25, 23, 21, 19, 17, 15, 13, 11, 9].map((n, at) => `${at % 2 ? 'Ann' : 'Ben'} ${n}`),
    );
  });

  test('rank a new total above an older equal one, also for the tenth place', async () => {
    await store(...Array.from({ length: 11 }, (_, n) => finished({ [`P${n}`]: 20 })));
    expect(await bestTen()).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((n) => `P${n} 20`));
  });

  test('have a list for each ruleset and kind of dice, and take no computer', async () => {
    const players = [
      { name: 'Ann', level: null },
      { name: 'Easy', level: 'easy' as const },
    ];
    const hinted = send(newSample([], { rules: 'classic', players }), { type: 'hint', seat: 0 });
    await store(playTurns(hinted), finished({ Cy: 8 }, { rules: 'classic-joker' }));
    expect(await bestTen()).toEqual([]);
    expect(await loaded(tab.highScores('classic', 'app'))).toMatchObject([
      { name: 'Ann', hinted: true },
    ]);
  });

  test('have lists of their own for house rules, and take no head start', async () => {
    const house = { bonus: 50 };
    const players = [
      { name: 'Ben', level: null },
      { name: 'Cy', level: null, headStart: 30 },
    ];
    await store(
      finished({ Ann: 9 }, { house }),
      finished({ Ben: 8, Cy: 7 }, { players }),
      finished({ Di: 6 }, { house: { bonus: 35 } }),
    );
    expect(await bestTen()).toEqual(['Ben 8', 'Cy 7', 'Di 6']);
    expect(await loaded(tab.highScores('classic', 'real', house))).toMatchObject([{ name: 'Ann' }]);
    expect(await loaded(tab.filledLists)).toEqual([
      { rules: 'classic', dice: 'real' },
      { rules: 'classic', dice: 'real', house },
    ]);
  });

  test('follow a correction, an undo and a deletion', async () => {
    await stock(tab, [sampleCopy(finished({ Ann: 10, Ben: 20 }), { id: 'g', date: 5 })]);
    const game = await openGame(tab, 'g');
    const entry = { points: 30, extra: 0, dice: null };
    await game.send({ type: 'correct', seat: 0, edits: [{ box: 'chance', column: 1, entry }] });
    expect([await bestTen(), game.now().finishedAt]).toEqual([['Ann 30', 'Ben 20'], 5]);
    await game.send({ type: 'undo' });
    await game.send({ type: 'undo' });
    expect([await bestTen(), game.now().finishedAt]).toEqual([[], null]);
    await game.send({ type: 'write', seat: 1, box: 'chance', column: 1, entry });
    expect(await bestTen()).toEqual(['Ben 30', 'Ann 10']);
    await tab.deleteGame('g');
    expect(await bestTen()).toEqual([]);
  });

  test('keep a real-dice game’s date when a box is cleared and written again', async () => {
    await stock(tab, [sampleCopy(finished({ Ann: 20 }), { id: 'g', date: 5000 })]);
    const chance = { box: 'chance', column: 1 } as const;
    const game = await openGame(tab, 'g');
    await game.send({ type: 'correct', seat: 0, edits: [{ ...chance, entry: null }] });
    expect(game.now().finishedAt).toBeNull();
    const reloaded = await openGame(await openTab(), 'g');
    const entry = { points: 21, extra: 0, dice: null };
    await reloaded.send({ type: 'write', seat: 0, ...chance, entry });
    expect(await loaded(tab.highScores('classic', 'real'))).toMatchObject([
      { total: 21, date: 5000 },
    ]);
  });

  test('keep their date when a leaver comes back only to leave again', async () => {
    const sample = send(newSample(['Ann', 'Ben'], { rules: 'classic' }), {
      type: 'leave',
      seat: 1,
    });
    await stock(tab, [sampleCopy(playTurns(sample), { id: 'g', date: 5000 })]);
    const game = await openGame(tab, 'g');
    await game.send({ type: 'return', seat: 1 });
    await game.send({ type: 'leave', seat: 1 });
    expect(game.now().finishedAt).toBe(5000);
    await game.send({ type: 'return', seat: 1 });
    await game.send({ type: 'roll', held: 0 });
    await game.send({ type: 'leave', seat: 1 });
    expect(game.now().finishedAt).toBeGreaterThan(5000);
  });

  test('count once a total that two copies of a game share, and still fill ten places', async () => {
    const copies = [29, 28].map((Ben, at) =>
      sampleCopy(finished({ Ann: 30, Ben }), { id: at ? 'g.25-x' : 'g' }),
    );
    await stock(tab, copies);
    await store(...Array.from({ length: 9 }, (_, n) => finished({ Cy: 20 - n })));
    const rows = await bestTen();
    expect(rows.slice(0, 4)).toEqual(['Ann 30', 'Ben 29', 'Ben 28', 'Cy 20']);
    expect(rows).toHaveLength(10);
  });

  test('follow a game that could not be saved', async () => {
    await stock(tab, [sampleCopy(finished({ Ann: 10 }), { id: 'g' })]);
    const game = await openGame(tab, 'g');
    failWrites(() => true);
    await game.send({ type: 'rename', seat: 0, name: 'Anne' });
    expect(await bestTen()).toEqual(['Anne 10']);
  });
});

describe('the lists', () => {
  test('put the game that was played last first, and follow other tabs', async () => {
    await stock(
      tab,
      ['a', 'b'].map((id) => sampleCopy(newSample(['Ann']), { id })),
    );
    await store(finished({ Ann: 5 }));
    let ids: string[] | undefined;
    tab.unfinishedGames.subscribe((games) => (ids = games?.map(({ id }) => id)));
    await settle();
    expect(ids).toEqual(['b', 'a']);
    await (await openGame(await openTab(), 'a')).send({ type: 'roll', held: 0 });
    await settle();
    expect(ids).toEqual(['a', 'b']);
  });

  test('read no log, and no more summaries than they show', async () => {
    await store(...Array.from({ length: 25 }, (_, n) => finished({ Ann: 5 + n })));
    const stores = vi.spyOn(IDBTransaction.prototype, 'objectStore');
    expect(await loaded(tab.unfinishedGames)).toEqual([]);
    expect(await bestTen()).toHaveLength(10);
    expect(new Set(stores.mock.calls.flat())).toEqual(new Set(['summaries']));
    expect(await tab.bestGames({ rules: 'classic', dice: 'real' }, () => false)).toHaveLength(10);
  });

  test('give finished games newest first, and the games of one seed', async () => {
    await store(
      finished({ Ann: 5 }),
      finished({ Ben: 5 }, { seed: sampleSeed(2) }),
      newSample(['Cy']),
    );
    const names = (games: Awaited<ReturnType<Tab['gamesWithSeed']>>) =>
      games.map(({ seats }) => seats[0]!.name);
    expect(names([...(await loaded(tab.finishedGames))])).toEqual(['Ben', 'Ann']);
    expect(names(await tab.gamesWithSeed(sampleSeed(1)))).toEqual(['Ann', 'Cy']);
  });
});

describe('a record that cannot be used', () => {
  const valid = () => sampleCopy(playTurns(newSample(['Ann']), 2), { id: 'g' });

  test.each([
    [{ log: 'r0,12345,0;s0,a1,5,0,12345;' }, 'Move 2 is impossible. Ones cannot hold 5'],
    [{ log: 'r0,123' }, 'Move 1 cannot be read.'],
    [{ setup: null }, 'Its “setup” is missing'],
    [{ format: undefined }, 'Its “format” is missing'],
    [{ finishedAt: 7 }, 'Its “finishedAt” does not fit'],
  ])('is set aside whole, and the other games open: %j', async (damage, reason) => {
    const copy = valid();
    await stock(tab, [copy, sampleCopy(newSample(['Ben']), { id: 'other' })]);
    await tamper('games', { ...copy.record, ...damage });
    expect((await openGame(tab, 'g')).status()).toBe('damaged');
    const { aside } = await dump(tab);
    expect(aside).toMatchObject([{ record: { ...copy.record, ...damage } }]);
    expect(quarantineSentence(aside[0]!.reason)).toContain(reason);
    expect(JSON.parse(aside[0]!.reason)).toHaveProperty('code');
    expect(await tab.lookUpGame('g')).toEqual(notOk('damaged'));
    expect(await loaded(tab.unfinishedGames)).toMatchObject([{ id: 'other' }]);
    expect((await openGame(tab, 'other')).status()).toBe('ready');
    expect(await loaded(tab.quarantineCounts)).toEqual({ damaged: 1, newer: 0 });
  });

  test('stays where it is while the disk is too full to set it aside', async () => {
    await tamper('games', { id: 'g', format: 1 });
    failWrites(() => true);
    expect((await openGame(tab, 'g')).status()).toBe('damaged');
    expect((await dump(tab)).games).toEqual([{ id: 'g', format: 1 }]);
  });

  test('is left untouched if it is newer, even by a tab that had the game open', async () => {
    const copy = valid();
    await stock(tab, [copy]);
    const game = await openGame(tab, 'g');
    await tamper('games', { ...copy.record, format: FORMAT + 1 });
    await tamper('summaries', { id: 'g', format: FORMAT + 1, resumeAt: 1 });
    const before = await dump(tab);
    expect(await game.send({ type: 'roll', held: 0 })).toEqual(notOk({ code: 'overtaken' }));
    expect(game.status()).toBe('newer');
    expect(await loaded(tab.unfinishedGames)).toEqual([]);
    expect(await loaded(tab.quarantineCounts)).toEqual({ damaged: 0, newer: 1 });
    expect(await dump(tab)).toEqual(before);
  });

  test('is rebuilt from the log if it is only a summary, damaged or lost', async () => {
    await stock(tab, [valid(), sampleCopy(finished({ Ann: 9 }), { id: 'lost' })]);
    const before = await dump(tab);
    await tamper('summaries', { id: 'g', resumeAt: 1, seats: 'none' });
    await tab.write((transaction) => transaction.objectStore('summaries').delete('lost'));
    expect(await loaded(tab.unfinishedGames)).toMatchObject([{ id: 'g', round: 3 }]);
    tab.checkGamesSoon();
    await vi.runOnlyPendingTimersAsync();
    await settle();
    expect(await dump(tab)).toEqual(before);
  });
});

describe('settings', () => {
  test('changed in two tabs at once are both kept', async () => {
    const other = await openTab();
    await other.settingsLoaded;
    await Promise.all([
      tab.changeSettings({ theme: 'dark', playedSeeds: [sampleSeed(1)] }),
      other.changeSettings({ sound: true, playedSeeds: [sampleSeed(2)] }),
    ]);
    await settle();
    const both = { theme: 'dark', sound: true, playedSeeds: [sampleSeed(1), sampleSeed(2)] };
    expect([get(tab.settings), get(other.settings)]).toMatchObject([both, both]);
  });

  test('that could not be read at launch lose no remembered name', async () => {
    await tab.changeSettings({ knownNames: ['Ann', 'Gran'] });
    const storage = indexedDB;
    vi.stubGlobal('indexedDB', undefined);
    const blind = await openTab();
    await blind.settingsLoaded;
    await blind.changeSettings({ knownNames: ['Zed', 'ann'] });
    vi.stubGlobal('indexedDB', storage);
    await blind.saveUnsaved();
    await settle();
    expect(get(blind.settings).knownNames).toEqual(['Zed', 'ann', 'Gran']);
    await blind.changeSettings({ knownNames: ['Zed'] });
    await settle();
    expect(get(tab.settings).knownNames).toEqual(['Zed']);
  });

  test('that could not be read lose no house rule or large card, stored or in a backup', async () => {
    const houseRules = { classic: { order: 'down' } };
    await tab.changeSettings({ houseRules, largeCardFor: ['Gran'], knownTips: ['stroke'] });
    const storage = indexedDB;
    vi.stubGlobal('indexedDB', undefined);
    const blind = await openTab();
    await blind.changeSettings({ houseRules: {}, largeCardFor: ['Ann'], knownTips: ['longPress'] });
    vi.stubGlobal('indexedDB', storage);
    const all = { houseRules, largeCardFor: ['Ann', 'Gran'], knownTips: ['longPress', 'stroke'] };
    const { file } = await blind.makeBackup();
    expect(JSON.parse(await file.text()).settings).toMatchObject(all);
    await settle();
    expect(get(blind.settings)).toMatchObject(all);
    await blind.saveUnsaved();
    expect((await dump(tab)).settings).toMatchObject([all]);
  });

  test('survive a bad value beside them, which is set aside', async () => {
    const stored = { format: 1, theme: 'plaid', sound: true };
    await tab.write(async (transaction) => tab.put(transaction, 'settings', stored, 'settings'));
    const next = await openTab();
    await next.changeSettings({ coach: true });
    await settle();
    expect(get(next.settings)).toMatchObject({ theme: 'system', sound: true, coach: true });
    expect((await dump(tab)).aside).toMatchObject([{ record: stored }]);
  });
});

test('renaming a person reaches every game but those where the new name already sits', async () => {
  await store(finished({ anne: 5, Ben: 6 }), finished({ Anne: 7, Ann: 8 }), newSample(['ANNE']));
  await tab.changeSettings({ knownNames: ['Anne', 'Ben', 'Ann'] });
  expect(await tab.renamePlayer('Anne', ' ')).toEqual(notOk({ code: 'blankName' }));
  expect(await tab.renamePlayer('Anne', 'Expert bot')).toEqual(notOk({ code: 'computersName' }));
  expect(await tab.renamePlayer('Anne', ' Ann ')).toEqual(ok({ renamed: 2, refused: 1 }));
  expect(await bestTen()).toEqual(['Ann 8', 'Anne 7', 'Ben 6', 'Ann 5']);
  expect(await loaded(tab.unfinishedGames)).toMatchObject([{ seats: [{ name: 'Ann' }] }]);
  expect(get(tab.settings).knownNames).toEqual(['Ann', 'Ben']);
});

test('merging two names gives both the spelling that was typed', async () => {
  await store(finished({ Anne: 5 }), finished({ ann: 8 }));
  await tab.changeSettings({ knownNames: ['ann', 'Anne'] });
  await tab.renamePlayer('Anne', 'Ann');
  expect(await bestTen()).toEqual(['Ann 8', 'Ann 5']);
  expect(get(tab.settings).knownNames).toEqual(['Ann']);
});

test('of two spellings that sat in one game, renaming reaches only the one chosen', async () => {
  await store(finished({ "D'Arcy": 5, 'D’Arcy': 6 }), finished({ "D'Arcy": 7 }));
  await tab.renamePlayer('D’Arcy', 'Dee');
  expect(await bestTen()).toEqual(["D'Arcy 7", 'Dee 6', "D'Arcy 5"]);
});

test('a review’s figures go when its game ends afresh or is deleted', async () => {
  const copy = sampleCopy(finished({ Ann: 5 }), { id: 'g' });
  await stock(tab, [copy]);
  await tab.saveReview(copy.summary, [1.5]);
  expect(await tab.readReviews([copy.summary], v.array(v.number()))).toEqual(
    new Map([['g', [1.5]]]),
  );
  expect((await tab.readReviews([{ id: 'g', finishedAt: 1 }], v.array(v.number()))).size).toBe(0);
  expect((await tab.readReviews([copy.summary], v.array(v.string()))).size).toBe(0);
  await tab.deleteGame('g');
  await tab.saveReview(copy.summary, [1.5]);
  expect((await dump(tab)).reviews).toEqual([]);
});
