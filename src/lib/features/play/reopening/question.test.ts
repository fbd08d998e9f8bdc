import { beforeEach, expect, test, vi } from 'vitest';
import { openScreen, pass } from '../../../../../tests/support/game-screen';
import { stock } from '../../../../../tests/support/stored';
import { newDevice } from '../../../../../tests/support/tabs';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';

const CHANCE = { box: 'chance', column: 1 };
const CLEAR = { type: 'correct', seat: 0, edits: [{ ...CHANCE, entry: null }] };
const UNDO = { type: 'undo' };

/** Ben has left, and Ann's only box has ended the game. */
async function ended() {
  const screen = await openScreen(newSample(['Ann', 'Ben'], { dice: 'real' }).setup);
  await screen.game.send({ type: 'leave', seat: 1 });
  await screen.game.send({ type: 'finish-early' });
  await screen.game.send({
    type: 'write',
    seat: 0,
    ...CHANCE,
    entry: { points: 9, extra: 0, dice: null },
  });
  return { ...screen, isOver: () => screen.game.now().finishedAt !== null };
}

beforeEach(newDevice);

test.each([
  ['Clear box', CLEAR],
  ['Come back', { type: 'return', seat: 1 }],
  ['Play on', { type: 'play-on' }],
])('%s reopens a finished game only once the players agree', async (_, command) => {
  const { view, isOver } = await ended();
  for (const agreed of [false, true]) {
    const sent = view.send(command);
    await pass();
    expect([view.dialog.kind, isOver()]).toEqual(['reopen', true]);
    view.dialog.answer(agreed);
    expect([await sent, isOver(), view.dialog]).toEqual([agreed, !agreed, null]);
  }
});

test('Undo asks too, except for a slip that has just been made and costs nothing', async () => {
  expect(await (await ended()).view.send(UNDO)).toBe(true);
  const { view } = await ended();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * 3_600_000);
  void view.send(UNDO);
  clock.mockRestore();
  expect(view.dialog.kind).toBe('reopen');
});

test('an answer does not hold for a game that another tab has changed meanwhile', async () => {
  const { view, otherTab, isOver } = await ended();
  const sent = view.send(CLEAR);
  await (await otherTab()).send({ type: 'rename', seat: 0, name: 'Jo' });
  await pass();
  view.dialog.answer(true);
  expect([await sent, isOver()]).toEqual([false, true]);
});

test.each([
  ['have not been played again', 'no', false],
  ['have been practised', 'kept', true],
  ['were practised in a game since deleted', 'deleted', true],
])(
  'Undo after a challenge whose dice %s (%s) makes it practice: %s',
  async (_, again, practice) => {
    const attempt = (practice) =>
      playTurns(
        newSample(['Ann'], {
          rules: 'classic',
          seed: 'a'.repeat(32),
          challenge: { date: null, rival: null, practice },
        }),
      );
    const first = attempt(false);
    const { tab, game, view } = await openScreen(first.setup);
    await stock(tab, [sampleCopy(first, { id: game.now().id, date: Date.now() })]);
    if (again !== 'no') await stock(tab, [sampleCopy(attempt(true), { id: 'again' })]);
    if (again === 'deleted') await tab.deleteGame('again');
    tab.tellAllTabs(tab.EVERYTHING);
    await pass();

    const sent = view.send(UNDO);
    await pass();
    expect(view.dialog?.cost).toBe(practice ? 'practice' : undefined);
    view.dialog?.answer(true);
    expect([await sent, game.now().game.setup.challenge.practice]).toEqual([true, practice]);
  },
);
