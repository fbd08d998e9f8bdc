import { get } from 'svelte/store';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { dump, stock } from '../../../tests/support/stored';
import { failWrites, newDevice, openGame, openTab, settle } from '../../../tests/support/tabs';
import { newSample, playTurns, sampleSeed } from '../../../tools/samples/games';
import { sampleCopy } from '../../../tools/samples/records';
import { sampleCard } from '../../../tools/samples/shared-cards';

let failing: boolean;

/** A tab that has rolled twice in the game "g" while nothing could be written. */
async function rollUnsaved(held = 0) {
  const tab = await openTab();
  const game = await openGame(tab, 'g');
  failing = true;
  await game.send({ type: 'roll', held: 0 });
  await game.send({ type: 'roll', held });
  await settle();
  return { tab, game };
}

/** Timers stand still in these tests, so the earlier tabs are as good as closed. */
async function launch() {
  const tab = await openTab();
  await settle();
  return tab;
}

beforeEach(async () => {
  newDevice();
  failing = false;
  failWrites(() => failing, 'UnknownError');
  await stock(await openTab(), [sampleCopy(newSample(['Ann']), { id: 'g' })]);
});

test('moves that could not be saved are stored at the next launch, with the holds', async () => {
  const { tab, game } = await rollUnsaved();
  await game.changeTray((tray) => ({ ...tray, held: 5 }));
  await settle();
  expect(get(tab.reloadIsSafe)).toBe(true);
  failing = false;
  const next = await launch();
  expect((await openGame(next, 'g')).now()).toMatchObject({
    log: game.now().log,
    tray: { held: 5 },
  });
  expect([next.hasUnsaved(), localStorage.length]).toEqual([false, 0]);
});

test('play goes on from them if storage still fails after a reload', async () => {
  await rollUnsaved();
  const second = await launch();
  expect(get(second.saveFailure)).toBe('broken');
  await (await openGame(second, 'g')).send({ type: 'roll', held: 0 });
  await settle();
  failing = false;
  const third = await launch();
  expect((await openGame(third, 'g')).now().log).toHaveLength(3);
  expect([(await dump(third)).games.length, localStorage.length]).toEqual([1, 0]);
});

test('two tabs that took a game different ways both keep their moves', async () => {
  const other = await openGame(await openTab(), 'g');
  await rollUnsaved(1);
  await other.send({ type: 'roll', held: 0 });
  await other.send({ type: 'roll', held: 2 });
  await settle();
  failing = false;
  const { games } = await dump(await launch());
  expect(games.map(({ log }) => log.slice(-3)).sort()).toEqual([',1;', ',2;']);
  expect(localStorage.length).toBe(0);
});

test.each(['deleteGame', 'deleteEverything'] as const)(
  'a game does not come back after %s',
  async (erase) => {
    const { tab } = await rollUnsaved();
    localStorage.setItem('another-app', 'stays');
    expect(await tab[erase]('g')).toBeUndefined();
    failing = false;
    expect([(await dump(await launch())).games, localStorage.length]).toEqual([[], 1]);
  },
);

describe.each(['deleteGame', 'deleteEverything'] as const)('after %s in another tab', (erase) => {
  test.each(['awake', 'asleep', 'without localStorage'])(
    'a tab %s brings no game back',
    async (how) => {
      const other = await launch();
      if (how === 'without localStorage') vi.stubGlobal('localStorage', undefined);
      const { tab, game } = await rollUnsaved();
      if (how === 'asleep') tab.sleep();
      await other[erase]('g');
      await launch();
      failing = false;
      await tab.saveUnsaved();
      tab.wake();
      await settle();
      expect([(await dump(await launch())).games, game.status()]).toEqual([[], 'missing']);
      expect([get(tab.saveFailure), localStorage?.length ?? 0]).toEqual([null, 0]);
    },
  );
});

describe.each(['deleteGame', 'deleteEverything'] as const)('after %s', (erase) => {
  test('a sleeping tab that took up the spare at its launch brings no game back', async () => {
    const { tab } = await rollUnsaved();
    const sleeper = await launch();
    sleeper.sleep();
    await tab[erase]('g');
    failing = false;
    await sleeper.saveUnsaved();
    expect((await dump(tab)).games).toEqual([]);
  });

  test('a sleeping tab whose spare another tab had stored brings no game back', async () => {
    const { tab } = await rollUnsaved();
    tab.sleep();
    failing = false;
    await (await launch())[erase]('g');
    await tab.saveUnsaved();
    expect((await dump(tab)).games).toEqual([]);
  });

  test('nothing is left of a closed tab’s spare', async () => {
    (await rollUnsaved()).tab.sleep();
    await (await launch())[erase]('g');
    expect(localStorage.length).toBe(erase === 'deleteGame' ? 1 : 0);
    expect(localStorage.key(0) ?? '').not.toMatch(/:g$/);
  });
});

test('of a game’s spares the latest is shown, even beside one left by the last release', async () => {
  const { record } = sampleCopy(playTurns(newSample(['Ann']), 1), { id: 'g' });
  localStorage.setItem('thrice-unsaved:zq81x:g', JSON.stringify({ ...record, format: 2 }));
  failing = true;
  const { game } = await rollUnsaved();
  expect((await openGame(await launch(), 'g')).now().log).toEqual(game.now().log);
});

test('a setting that was changed back is not undone by a tab that had taken up its spare', async () => {
  failing = true;
  const first = await launch();
  await first.changeSettings({ sortDice: true });
  const second = await launch();
  await second.changeSettings({ sound: true });
  await first.changeSettings({ sortDice: false });
  await settle();
  failing = false;
  for (const tab of [first, second]) await tab.saveUnsaved();
  expect((await dump(first)).settings).toMatchObject([{ sortDice: false, sound: true }]);
});

test('spares do not copy each other, however many launches storage stays full', async () => {
  failing = true;
  for (const seed of [1, 2, 3, 4]) {
    await (await launch()).keepChallenge({ rules: 'classic', seed: sampleSeed(seed) });
  }
  const kept = (await launch()).unsavedChanges().flatMap(({ challenges }) => challenges);
  expect(kept).toHaveLength(4);
});

test('settings and friends’ cards that could not be saved outlive a reload too', async () => {
  const dice = { rules: 'classic', seed: sampleSeed(2) };
  const ben = sampleCard(playTurns(newSample(['Ben'], dice)), 2);
  failing = true;
  const tab = await launch();
  await tab.changeSettings({ sortDice: true });
  await tab.keepChallenge(dice, { cards: [ben] });
  const { own } = await tab.lookUpChallenge(dice);
  for (failing of [true, false, false]) {
    const next = await launch();
    expect(get(next.settings).sortDice).toBe(true);
    expect(await next.lookUpChallenge(dice)).toMatchObject({ cards: [ben], own });
    expect(localStorage.length).toBe(failing ? 2 : 0);
  }
});

test.each(['stored', 'never stored'])(
  'deleting a %s game from a full disk leaves its dice seen',
  async (how) => {
    const tab = await launch();
    const { setup } = newSample(['Ann']);
    failing = how !== 'stored';
    const id = await tab.createGame(setup);
    await (await openGame(tab, id)).send({ type: 'roll', held: 0 });
    failing = true;
    expect(await tab.deleteGame(id)).toBeUndefined();
    expect(get((await launch()).settings).playedSeeds).toEqual([setup.seed]);
  },
);

test('a game is not deleted while its dice can be noted nowhere', async () => {
  const tab = await launch();
  await (await openGame(tab, 'g')).send({ type: 'roll', held: 0 });
  failing = true;
  vi.stubGlobal('localStorage', undefined);
  expect(await tab.deleteGame('g')).toBe('broken');
  expect((await dump(tab)).games).toHaveLength(1);
});

test('a reload is not offered if localStorage is full too', async () => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const { tab, game } = await rollUnsaved();
  expect([get(tab.reloadIsSafe), game.now().log.length]).toEqual([false, 2]);
});

test('a spare that cannot be read is left alone, and stops nothing', async () => {
  localStorage.setItem('thrice-unsaved:tab:g', '{"format":');
  const tab = await launch();
  expect([(await openGame(tab, 'g')).status(), localStorage.length]).toEqual(['ready', 1]);
});
