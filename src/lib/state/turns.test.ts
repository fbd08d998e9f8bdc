import { beforeEach, expect, test } from 'vitest';
import { newDevice, openGame, openTab } from '../../../tests/support/tabs';
import { newSample } from '../../../tools/samples/games';

const ROLL = { type: 'roll', held: 0 };
const CHANCE = { box: 'chance', column: 1 };
const ENTRY = { points: 9, extra: 0, dice: null };

async function start(dice, ...commands) {
  const tab = await openTab();
  const id = await tab.createGame(newSample(['Ann', 'Ben'], { dice }).setup);
  const game = await openGame(tab, id);
  for (const command of commands) expect((await game.send(command)).ok).toBe(true);
  return { id, game };
}

beforeEach(newDevice);

test('a player keeps her holds while another comes back and catches up, even over a reload', async () => {
  const score = { type: 'score', ...CHANCE };
  const { id, game } = await start('app', { type: 'leave', seat: 1 }, ROLL, score, ROLL);
  await game.changeTray((tray) => ({ ...tray, held: 0b101 }));
  await game.send({ type: 'return', seat: 1 });
  const reloaded = await openGame(await openTab(), id);
  for (const command of [ROLL, { type: 'roll', held: 0b11000 }, score])
    await reloaded.send(command);
  expect(reloaded.now().tray.held).toBe(0b101);
  await reloaded.send({ type: 'undo' });
  expect(reloaded.now().tray.held).toBe(0b11000);
});

test.each([
  ['he leaves', { type: 'leave', seat: 1 }, { type: 'return', seat: 1 }],
  ['somebody joins', { type: 'join', name: 'Cat' }, { type: 'undo' }],
  [
    'a box of another is cleared',
    { type: 'correct', seat: 0, edits: [{ ...CHANCE, entry: null }] },
    { type: 'write', seat: 0, ...CHANCE, entry: ENTRY },
  ],
])('dice tapped in for a player wait for him when %s', async (_, away, back) => {
  const write = (seat, box) => ({ type: 'write', seat, box, column: 1, entry: ENTRY });
  const { game } = await start('real', write(0, 'chance'), write(1, 'chance'), write(0, 'threes'));
  await game.changeTray((tray) => ({ ...tray, entered: [1, 2] }));
  await game.send(away);
  expect(game.now().tray.entered).toEqual([]);
  await game.send(back);
  expect(game.now().tray.entered).toEqual([1, 2]);
});

test('opening the review changes none of a game’s dates', async () => {
  const { id, game } = await start(
    'app',
    { type: 'leave', seat: 1 },
    ROLL,
    { type: 'score', ...CHANCE },
    { type: 'finish-early' },
  );
  const dates = async () => {
    const { loadGame } = await import('$lib/storage/games');
    const { startedAt, updatedAt, finishedAt } = (await loadGame(id)).value.record;
    return [startedAt, updatedAt, finishedAt];
  };
  const before = await dates();
  await game.send({ type: 'review' });
  expect([game.now().game.reviewed, await dates()]).toEqual([true, before]);
});
