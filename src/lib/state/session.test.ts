import { get } from 'svelte/store';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import {
  failWrites,
  loaded,
  newDevice,
  openGame,
  openTab,
  settle,
} from '../../../tests/support/tabs';
import { newSample } from '../../../tools/samples/games';

const { setup } = newSample(['Ann', 'Ben']);
const ROLL = { type: 'roll', held: 0 } as const;
const CHANCE = { type: 'score', box: 'chance', column: 1 } as const;

const OVERTAKEN = { ok: false, error: { code: 'overtaken' } };

async function start(chosen = setup) {
  const tab = await openTab();
  const id = await tab.createGame(chosen);
  return { tab, id, game: await openGame(tab, id) };
}

const reopen = async (id: string) => openGame(await openTab(), id);

/** What a tab shows, leaving out how it came to it. */
const shown = ({ now }: Awaited<ReturnType<typeof reopen>>) => ({ ...now(), appended: [] });

beforeEach(newDevice);

describe('a move', () => {
  test('comes back after a reload with the same dice, holds and rolls', async () => {
    const { id, game } = await start();
    await game.send(ROLL);
    await game.send({ type: 'roll', held: 0b101 });
    await game.changeTray((tray) => ({ ...tray, held: tray.held | 0b10 }));
    expect(game.now().tray.held).toBe(0b111);
    expect((await reopen(id)).now()).toEqual(game.now());
  });

  test('is not shown until it is saved', async () => {
    const { game } = await start();
    const shownWhileWriting: number[] = [];
    failWrites(() => !shownWhileWriting.push(game.now().log.length));
    await game.send(ROLL);
    expect(shownWhileWriting).toEqual([0, 0]);
    expect(game.now().log).toHaveLength(1);
  });

  test('that is refused changes nothing, and says why', async () => {
    const { game } = await start();
    const before = game.now();
    expect(await game.send(CHANCE)).toEqual({ ok: false, error: { code: 'rollFirst' } });
    expect(await game.send({ type: 'roll', held: NaN })).toMatchObject({ ok: false });
    await game.changeTray(() => ({ held: 32, entered: [] }));
    expect(game.now()).toBe(before);
  });

  test('is reported with its events, here and in a tab that follows', async () => {
    const { id, game } = await start();
    await game.send(ROLL);
    const other = await reopen(id);
    expect(other.now().appended).toEqual([]);
    const sent = await game.send(CHANCE);
    await settle();
    expect(sent).toMatchObject({ ok: true, value: [CHANCE] });
    expect([game.now().appended, other.now().appended]).toMatchObject([[CHANCE], [CHANCE]]);
    await game.changeTray((tray) => tray);
    expect(game.now().appended).toEqual([]);
  });

  test('waits for the taps before it', async () => {
    const { game } = await start();
    await Promise.all([game.send(ROLL), game.send(CHANCE), game.send(ROLL)]);
    expect(game.now().log.map(({ type }) => type)).toEqual(['roll', 'score', 'roll']);
  });

  test('that was thought out for an earlier state is dropped', async () => {
    const { game } = await start();
    const basis = game.now().game;
    await game.changeTray((tray) => tray);
    expect(await game.send(ROLL, basis)).toMatchObject({ ok: true });
    expect(await game.send(ROLL, basis)).toEqual(OVERTAKEN);
  });

  test('leaves the other seats the same objects, also in a tab that follows', async () => {
    const { id, game } = await start();
    const other = await reopen(id);
    const before = [game, other].map(({ now }) => now().game.seats[1]);
    await game.send(ROLL);
    await settle();
    expect(other.now().log).toHaveLength(1);
    [game, other].forEach(({ now }, at) => expect(now().game.seats[1]).toBe(before[at]));
  });

  test('that is undone brings back the holds, even after a computer’s turn', async () => {
    const players = [setup.players[0]!, { name: 'Easy', level: 'easy' as const }];
    const { game } = await start({ ...setup, players });
    for (const command of [ROLL, { ...ROLL, held: 3 }, CHANCE, ROLL, { ...ROLL, held: 8 }]) {
      await game.send(command);
    }
    await game.send({ type: 'undo' });
    expect(game.now().tray.held).toBe(3);
  });

  test('by somebody who comes back does not find another player’s holds', async () => {
    const { game } = await start();
    await game.send(ROLL);
    await game.send({ type: 'roll', held: 0b11 });
    await game.send({ type: 'leave', seat: 0 });
    await game.send(ROLL);
    await game.changeTray((tray) => ({ ...tray, held: 0b11100 }));
    await game.send({ type: 'return', seat: 0 });
    expect(game.now().tray.held).toBe(0b11);
  });

  test('with real dice empties the faces that were tapped in', async () => {
    const { game } = await start({ ...setup, dice: 'real' });
    await game.changeTray((tray) => ({ ...tray, entered: [1, 2] }));
    await game.send({
      ...CHANCE,
      type: 'write',
      seat: 0,
      entry: { points: 9, extra: 0, dice: null },
    });
    expect(game.now().tray.entered).toEqual([]);
  });
});

describe('two tabs', () => {
  test('that roll at once make one roll', async () => {
    const { id, game } = await start();
    const other = await reopen(id);
    const answers = await Promise.all([game.send(ROLL), other.send(ROLL), other.send(ROLL)]);
    expect(answers).toEqual([{ ok: true, value: game.now().log }, OVERTAKEN, OVERTAKEN]);
    expect(other.now()).toEqual(game.now());
    expect(game.now().log).toHaveLength(1);
  });

  test('that score at once write only the first score', async () => {
    const { id, game } = await start();
    await game.send(ROLL);
    const other = await reopen(id);
    await Promise.all([game.send(CHANCE), other.send({ ...CHANCE, column: 3 })]);
    expect((await reopen(id)).now().log.slice(1)).toMatchObject([CHANCE]);
  });

  test('catch up on waking', async () => {
    const { id, game } = await start();
    const sleeper = await openTab();
    const other = await openGame(sleeper, id);
    sleeper.sleep();
    await game.send(ROLL);
    await settle();
    expect(other.now().log).toHaveLength(0);
    sleeper.wake();
    await settle();
    expect(other.now()).toEqual(game.now());
  });

  test('both lose a game that one deletes', async () => {
    const { tab, id } = await start();
    const other = await reopen(id);
    expect(await tab.deleteGame(id)).toBeUndefined();
    await settle();
    expect(other.status()).toBe('missing');
    expect(await loaded(tab.unfinishedGames)).toEqual([]);
  });
});

describe('when storage fails', () => {
  test('a lost connection is replaced without a notice', async () => {
    const { tab, id, game } = await start();
    await tab.read(async ({ db }) => db.close());
    await game.send(ROLL);
    expect(get(tab.saveFailure)).toBeNull();
    expect((await reopen(id)).now().log).toHaveLength(1);
  });

  test('play goes on under a notice, and all is saved when storage is back', async () => {
    const { tab, id, game } = await start();
    let full = true;
    failWrites(() => full);
    await game.send(ROLL);
    await game.send(CHANCE);
    await tab.changeSettings({ sound: true });
    await settle();
    expect(get(tab.saveFailure)).toBe('full');
    expect(game.now().log).toHaveLength(2);
    expect((await loaded(tab.unfinishedGames)).map(({ current }) => current)).toEqual([1]);

    full = false;
    await vi.advanceTimersByTimeAsync(tab.RETRY_MS);
    await settle();
    expect([get(tab.saveFailure), tab.hasUnsaved()]).toEqual([null, false]);
    expect(await game.send(ROLL)).toMatchObject({ ok: true });
    const next = await openTab();
    expect(shown(await openGame(next, id))).toEqual(shown(game));
    expect(get(next.settings).sound).toBe(true);
  });

  test('moves that were shown are kept as a second game if another tab went its own way', async () => {
    const { tab, id, game } = await start();
    await game.send(ROLL);
    const other = await reopen(id);
    let full = true;
    failWrites(() => full);
    await game.send(CHANCE);
    full = false;
    await other.send(ROLL);
    await tab.saveUnsaved();
    await settle();

    expect(game.now().id).toMatch(new RegExp(`^${id}\\.2-`));
    expect(await game.send(ROLL)).toMatchObject({ ok: true });
    expect(shown(await reopen(game.now().id))).toEqual(shown(game));
    expect(shown(await reopen(id))).toEqual(shown(other));
  });

  test('a game that is deleted to make room is not rescued into that room', async () => {
    const { tab, id, game } = await start();
    let full = true;
    failWrites(() => full);
    await game.send(ROLL);
    const remove = IDBObjectStore.prototype.delete;
    vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function (
      this: IDBObjectStore,
      key,
    ) {
      full = false;
      void tab.saveUnsaved();
      return remove.call(this, key);
    });
    expect(await tab.deleteGame(id)).toBeUndefined();
    await settle();
    expect([game.status(), get(tab.saveFailure)]).toEqual(['missing', null]);
  });

  test('a solo game can be deleted from a full disk, and its dice stay seen', async () => {
    const { tab, id, game } = await start(newSample(['Ann']).setup);
    await game.send(ROLL);
    failWrites(() => true);
    expect(await tab.deleteGame(id)).toBeUndefined();
    expect(get(tab.settings).playedSeeds).toEqual([setup.seed]);
  });

  test('a deletion that fails keeps the unsaved moves', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const { tab, id } = await start();
    expect(await tab.deleteGame(id)).toBe('notAllowed');
    expect(await loaded(tab.unfinishedGames)).toMatchObject([{ id }]);
    expect(get(tab.saveFailure)).not.toBeNull();
  });

  test('a game can be played with no IndexedDB at all', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const { tab, game } = await start();
    await tab.settingsLoaded;
    await game.send(ROLL);
    expect(game.now().log).toHaveLength(1);
    expect(get(tab.saveFailure)).toBe('notAllowed');
  });

  test('a stored game is not called missing, and opens when storage is back', async () => {
    const { id } = await start();
    const factory = indexedDB;
    vi.stubGlobal('indexedDB', undefined);
    const game = await reopen(id);
    expect(game.status()).toBe('unreachable');
    vi.stubGlobal('indexedDB', factory);
    await vi.advanceTimersByTimeAsync(2000);
    await settle();
    expect(game.status()).toBe('ready');
  });
});
