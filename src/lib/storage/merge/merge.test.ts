import { beforeEach, describe, expect, test } from 'vitest';
import { fileOf, FIXTURE, freshTab, NOTHING } from '../../../../tests/support/backups';
import { dump, restoreFile, stock } from '../../../../tests/support/stored';
import { openGame, type Tab } from '../../../../tests/support/tabs';
import { newSample, playTurns, send, type Sample } from '../../../../tools/samples/games';
import { sampleCopy } from '../../../../tools/samples/records';
import { FORMAT } from '$lib/storage/format/version';

let tab: Tab;
beforeEach(async () => void (tab = await freshTab()));

describe('of two copies of a game', () => {
  const early = send(playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 3), {
    type: 'roll',
    held: 0,
  });
  const keeping = (held: number) => send(early, { type: 'roll', held });
  const copy = (sample: Sample, options = {}) => sampleCopy(sample, { id: 'g', ...options });
  const logs = async () => (await dump(tab)).games.map(({ log }) => log);

  test('the one that continues the other wins, whichever is the newer', async () => {
    const later = copy(keeping(1), { date: 1 });
    await stock(tab, [copy(early)]);
    const game = await openGame(tab, 'g');
    expect(await restoreFile(tab, fileOf(later))).toEqual({ ...NOTHING, continued: 1 });
    expect(await restoreFile(tab, fileOf(copy(early)))).toEqual({ ...NOTHING, present: 1 });
    expect(await logs()).toEqual([later.record.log]);
    expect(game.now().log).toEqual(keeping(1).log);
  });

  test('the later holds win if the moves are the same', async () => {
    await stock(tab, [copy(early, { date: 5, tray: { held: 1 } })]);
    await restoreFile(tab, fileOf(copy(early, { date: 6, tray: { held: 2 } })));
    await restoreFile(tab, fileOf(copy(early, { date: 4, tray: { held: 4 } })));
    expect((await dump(tab)).games).toMatchObject([{ tray: { held: 2 } }]);
  });

  test('both are kept if they have parted, and a later backup continues the second', async () => {
    await stock(tab, [copy(keeping(1))]);
    expect(await restoreFile(tab, fileOf(copy(keeping(2))))).toEqual({ ...NOTHING, parted: 1 });
    expect(await restoreFile(tab, fileOf(copy(keeping(2))))).toEqual({ ...NOTHING, present: 1 });
    const further = copy(send(keeping(2), { type: 'roll', held: 2 }));
    expect(await restoreFile(tab, fileOf(further))).toEqual({ ...NOTHING, continued: 1 });
    expect(await logs()).toEqual([copy(keeping(1)).record.log, further.record.log]);
    const ids = (await dump(tab)).games.map(({ id }) => id);

    const phone = await freshTab();
    await stock(phone, [copy(keeping(4))]);
    await restoreFile(phone, fileOf(further));
    expect((await dump(phone)).games.map(({ id }) => id)).toEqual(ids);
  });

  test('a parted one gets the id that the first release gave it', async () => {
    const backup = JSON.parse(FIXTURE);
    const ids = backup.games.map(({ id }) => id).sort();
    expect(ids).toContain('9a8b7c6d5e4f3021.32-rvm293');
    await restoreFile(tab, FIXTURE.replace('.32-rvm293', ''));
    expect((await dump(tab)).games.map(({ id }) => id)).toEqual(ids);
  });

  test('two phones that swap backups back and forth end with two games', async () => {
    await stock(tab, [copy(keeping(1))]);
    const first = (await tab.makeBackup()).file;
    const phone = await freshTab();
    await stock(phone, [copy(keeping(2))]);
    await restoreFile(phone, first);
    const second = (await phone.makeBackup()).file;
    expect(await restoreFile(tab, second)).toEqual({ ...NOTHING, present: 1, parted: 1 });
    expect(await restoreFile(phone, (await tab.makeBackup()).file)).toEqual({
      ...NOTHING,
      present: 2,
    });
  });

  describe('a finished one that was renamed on both phones', () => {
    const ended = (sample: Sample) =>
      playTurns(send(sample, { type: 'score', box: 'ones', column: 1 }));
    const renamed = (date: number, names: Record<number, string>, game = ended(early)) =>
      copy(
        Object.entries(names).reduce(
          (one, [seat, name]) => send(one, { type: 'rename', seat: Number(seat), name }),
          game,
        ),
        { date },
      );
    const now = async () => (await openGame(tab, 'g')).now();

    test.each([
      ['different players', { 0: 'Anna' }, { 1: 'Bo' }, 6, ['Anna', 'Bo']],
      ['one player, later there', { 0: 'Anna' }, { 0: 'Anne' }, 6, ['Anne', 'Ben']],
      ['one player, later here', { 0: 'Anna' }, { 0: 'Anne', 1: 'Bo' }, 4, ['Anna', 'Bo']],
    ])('stays one game: %s', async (_, here, there, date, names) => {
      const copies = [renamed(5, here), renamed(date, there)];
      await stock(tab, [copies[0]]);
      expect(await restoreFile(tab, fileOf(copies[1]))).toEqual({ ...NOTHING, continued: 1 });
      for (const again of copies) {
        expect(await restoreFile(tab, fileOf(again))).toEqual({ ...NOTHING, present: 1 });
      }
      expect((await now()).game.seats.map(({ name }) => name)).toEqual(names);
    });

    test('takes the further moves of one, and the names of both', async () => {
      const reopened = renamed(4, { 1: 'Bo' }, send(ended(early), { type: 'undo' }));
      await stock(tab, [renamed(5, { 0: 'Anna' })]);
      expect(await restoreFile(tab, fileOf(reopened))).toEqual({ ...NOTHING, continued: 1 });
      expect(await restoreFile(tab, fileOf(reopened))).toEqual({ ...NOTHING, present: 1 });
      expect(await now()).toMatchObject({
        finishedAt: null,
        game: { seats: [{ name: 'Anna' }, { name: 'Bo' }] },
      });
    });

    test('stays one game, and reviewed, whichever phone opened its review, and when', async () => {
      const review = (sample: Sample) => send(sample, { type: 'review' });
      const swap = (sample: Sample) => send(sample, { type: 'swap-names', seat: 0, other: 1 });
      await stock(tab, [renamed(5, { 0: 'Anna' })]);
      const there = fileOf(renamed(4, {}, review(ended(early))));
      expect(await restoreFile(tab, there)).toEqual({ ...NOTHING, continued: 1 });
      expect(await restoreFile(tab, there)).toEqual({ ...NOTHING, present: 1 });
      expect(await now()).toMatchObject({
        finishedAt: 5,
        game: { reviewed: true, seats: [{ name: 'Anna' }, { name: 'Ben' }] },
      });
      for (const sample of [review(swap(ended(early))), swap(review(ended(early)))]) {
        expect(await restoreFile(tab, fileOf(renamed(6, {}, sample)))).toMatchObject({
          parted: 0,
          added: 0,
        });
      }
    });

    test('gives a new name to the same person, though the other phone swapped two names', async () => {
      const names = async () => (await now()).game.seats.map(({ name }) => name);
      const swapped = send(ended(early), { type: 'swap-names', seat: 0, other: 1 });
      const there = fileOf(renamed(5, { 0: 'Anna' }));
      await stock(tab, [renamed(4, {}, swapped)]);
      await restoreFile(tab, there);
      expect(await names()).toEqual(['Ben', 'Anna']);
      await (await openGame(tab, 'g')).send({ type: 'rename', seat: 1, name: 'Annie' });
      await restoreFile(tab, there);
      expect(await names()).toEqual(['Ben', 'Annie']);
    });

    test('gives a new name to the same person, though the other phone removed a seat', async () => {
      const entry = { points: 5, extra: 0, dice: null };
      const write = (seat) => ({ type: 'write', seat, box: 'chance', column: 1, entry });
      const table = [
        ...['Cleo', 'Dev'].map((name) => ({ type: 'join', name })),
        { type: 'leave', seat: 1 },
        { type: 'finish-early' },
        ...[0, 2].map(write),
      ].reduce(send, newSample(['Ann'], { dice: 'real' }));
      await stock(tab, [renamed(4, {}, send(table, { type: 'remove', seat: 1 }))]);
      await restoreFile(tab, fileOf(renamed(5, { 1: 'Chloe', 2: 'Devi' }, table)));
      expect((await now()).game.seats.map(({ name }) => name)).toEqual(['Ann', 'Devi']);
    });

    test('is still kept twice if the moves differ', async () => {
      await stock(tab, [renamed(5, { 0: 'Anna' })]);
      const other = renamed(6, { 0: 'Anna' }, ended(keeping(30)));
      expect(await restoreFile(tab, fileOf(other))).toEqual({ ...NOTHING, parted: 1 });
    });
  });

  test('a valid one replaces a damaged one, which is set aside', async () => {
    const { record, summary } = copy(early);
    await stock(tab, [{ record: { ...record, log: `${record.log}junk;` }, summary }]);
    expect(await restoreFile(tab, fileOf(copy(early)))).toEqual({ ...NOTHING, added: 1 });
    expect([await logs(), (await dump(tab)).aside.length]).toEqual([[record.log], 1]);
  });

  test('one from a newer release is left as it is, with the other beside it', async () => {
    const { record, summary } = copy(early);
    await stock(tab, [{ record: { ...record, format: FORMAT + 1 }, summary }]);
    expect(await restoreFile(tab, fileOf(copy(keeping(1))))).toEqual({ ...NOTHING, parted: 1 });
    expect((await dump(tab)).games).toMatchObject([
      { ...record, format: FORMAT + 1 },
      { format: FORMAT },
    ]);
  });
});
