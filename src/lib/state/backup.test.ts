import { get } from 'svelte/store';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fileOf, FIXTURE, freshTab, NOTHING } from '../../../tests/support/backups';
import { dump, restoreFile, stock } from '../../../tests/support/stored';
import {
  failWrites,
  loaded,
  openGame,
  openTab,
  settle,
  type Tab,
} from '../../../tests/support/tabs';
import { newSample, playTurns } from '../../../tools/samples/games';
import { sampleCopy } from '../../../tools/samples/records';
import { FORMAT } from '$lib/storage/format/version';

let tab: Tab;
beforeEach(async () => void (tab = await freshTab()));

describe('a backup', () => {
  test('brings every game, setting and set-aside record to a new phone, once', async () => {
    await restoreFile(tab, FIXTURE);
    const before = await dump(tab);
    const { file } = await tab.makeBackup();
    const phone = await freshTab();
    expect(await restoreFile(phone, file)).toEqual({
      ...NOTHING,
      added: 5,
      quarantined: 1,
      settings: true,
    });
    expect(await dump(phone)).toEqual(before);
    expect(await restoreFile(phone, file)).toEqual({ ...NOTHING, present: 5 });
    expect(await dump(phone)).toEqual(before);
  });

  test('carries damaged and newer records in their own section, whatever they hold', async () => {
    const loop: Record<string, unknown> = { id: 'loop', big: 10n };
    loop.self = loop;
    await tab.write(async (transaction) => {
      for (const record of [loop, { id: 7 }, { id: 'next', format: FORMAT + 1 }])
        tab.put(transaction, 'games', record);
    });
    const { file, games } = await tab.makeBackup();
    expect(games).toBe(0);
    expect(await restoreFile(tab, file)).toEqual(NOTHING);
    const phone = await freshTab();
    await restoreFile(phone, file);
    expect((await loaded(phone.quarantinedRecords)).map(({ text }) => text).sort()).toEqual([
      '{"id":"loop","big":"10","self":"(repeated)"}',
      `{"id":"next","format":${FORMAT + 1}}`,
      '{"id":7}',
    ]);
  });

  test('holds the moves that are not saved, and says if it could not read the rest', async () => {
    await stock(
      tab,
      ['a', 'b'].map((id) => sampleCopy(newSample(['Ann']), { id })),
    );
    const game = await openGame(tab, 'a');
    failWrites(() => true);
    await game.send({ type: 'roll', held: 0 });
    const whole = await tab.makeBackup();
    expect(whole).toMatchObject({ games: 2, failure: null });

    vi.stubGlobal('indexedDB', undefined);
    await tab.saveUnsaved();
    const part = await tab.makeBackup();
    expect(part).toMatchObject({ games: 1, failure: 'notAllowed' });
    for (const { file } of [whole, part]) {
      const phone = await freshTab();
      await restoreFile(phone, file);
      expect((await openGame(phone, 'a')).now().log).toEqual(game.now().log);
    }
  });

  test('misses no game of a library that is read in several pages', async () => {
    await stock(
      tab,
      Array.from({ length: 201 }, () => sampleCopy(newSample(['Ann']))),
    );
    expect((await tab.makeBackup()).games).toBe(201);
  });

  test('of 2,000 four-player games is under 25 MB', () => {
    const copy = sampleCopy(playTurns(newSample(['Annabel', 'Benedict', 'Cyrus', 'Delphine'])));
    expect(fileOf(copy).size * 2000).toBeLessThan(25e6);
  });
});

test('deleting everything leaves no record, and puts the settings back in every tab', async () => {
  await restoreFile(tab, FIXTURE);
  const other = await openTab();
  await other.settingsLoaded;
  expect(get(other.settings).theme).toBe('dark');
  expect(await tab.deleteEverything()).toBeUndefined();
  await settle();
  expect(Object.values(await dump(tab)).flat()).toEqual([]);
  expect(get(other.settings).theme).toBe('system');
});
