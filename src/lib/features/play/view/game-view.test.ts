import { beforeEach, describe, expect, test } from 'vitest';
import { openScreen, pass } from '../../../../../tests/support/game-screen';
import { newDevice } from '../../../../../tests/support/tabs';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { cellsOf } from '$lib/rules/card/card';
import { LANDING_MS, NOTICE_MS, REST_MS } from './game-view.svelte';
import { correctEntries } from '../scorepad/writing';

const { setup } = newSample(['Ann', 'Ben']);
const ROLL = { type: 'roll', held: 0 } as const;
const CHANCE = { box: 'chance', column: 1 } as const;

async function afterFirstRoll() {
  const screen = await openScreen(setup);
  screen.view.roll();
  await pass(REST_MS);
  await screen.heard();
  return screen;
}

beforeEach(newDevice);

describe('Roll', () => {
  test('tapped twice while the first is being saved rolls once, with no complaint', async () => {
    const { view, logged } = await openScreen(setup);
    view.roll();
    view.roll();
    await pass();
    expect(logged()).toEqual(['roll']);
    expect(view.notice).toBeNull();
  });

  test('takes no tap until it has rested', async () => {
    const { view, logged } = await openScreen(setup);
    view.roll();
    await pass(REST_MS - 1);
    view.roll();
    await pass(1);
    expect(logged()).toEqual(['roll']);
    view.roll();
    await pass();
    expect(logged()).toEqual(['roll', 'roll']);
  });

  test('keeps the dice that were tapped just before it', async () => {
    const { view, game } = await afterFirstRoll();
    view.hold(0);
    view.hold(3);
    view.roll();
    await pass();
    expect(game.now().log[1]).toMatchObject({ type: 'roll', kept: 0b01001 });
  });

  test('does nothing while all five dice are held', async () => {
    const { view, logged } = await afterFirstRoll();
    [0, 1, 2, 3, 4].forEach(view.hold);
    view.roll();
    await pass();
    expect([logged(), view.notice]).toEqual([['roll'], null]);
  });
});

describe('a score', () => {
  test('takes two taps, and a third while it is being saved is a slip', async () => {
    const { view, logged, heard } = await afterFirstRoll();
    view.tap(0, CHANCE);
    expect(await heard()).toEqual(['Picked. Press again to score.']);
    expect(logged()).toEqual(['roll']);
    view.tap(0, CHANCE);
    view.tap(0, CHANCE);
    await pass();
    expect([logged(), view.notice]).toEqual([['roll', 'score'], null]);
  });

  test('of 0 is written only by Score, and is called crossing out', async () => {
    const { view, logged, heard } = await afterFirstRoll();
    const yahtzee = { box: 'yahtzee', column: 1 };
    view.tap(0, yahtzee);
    view.tap(0, yahtzee);
    await heard();
    expect([logged(), view.notice]).toEqual([['roll'], 'To cross out this box, press Score.']);
    view.score();
    expect(await heard()).toEqual(['Ann crossed out Yahtzee ×1. Total 0. Ben to play, round 1.']);
  });

  test('stays on show for a moment, in which the next player cannot roll', async () => {
    const { view, logged } = await afterFirstRoll();
    await view.send({ type: 'score', ...CHANCE });
    await pass(LANDING_MS - 1);
    expect(view).toMatchObject({ viewed: 0, landing: CHANCE, resting: true, offers: [] });
    view.roll();
    await pass(1);
    expect(view).toMatchObject({ viewed: 1, mover: 1, landing: null, resting: false });
    expect(logged()).toEqual(['roll', 'score']);
  });

  test('that is undone as it lands leaves its player’s card on show', async () => {
    const { view } = await afterFirstRoll();
    await view.send({ type: 'score', ...CHANCE });
    await view.send({ type: 'undo' });
    await pass(LANDING_MS);
    expect(view).toMatchObject({ viewed: 0, mover: 0, landing: null });
    expect(view.offers).toHaveLength(39);
  });
});

test('a whole Triple game is played by taps, and ends once its last score has landed', async () => {
  const { view } = await openScreen(newSample(['Ann']).setup);
  for (const cell of cellsOf(view.card)) {
    await pass(LANDING_MS);
    await view.roll();
    view.tap(0, cell);
    view.score();
    await pass();
    expect(view.landing).toMatchObject(cell);
    expect(view.ended).toBe(false);
  }
  await pass(LANDING_MS);
  expect([view.ended, view.game.seats[0].turns.length]).toEqual([true, 39]);
});

test('Score writes nothing until a box is picked, and a tap on a die drops the pick', async () => {
  const { view, logged } = await afterFirstRoll();
  view.score();
  view.tap(0, CHANCE);
  view.hold(0);
  view.score();
  await pass();
  expect([logged(), view.picked]).toEqual([['roll'], null]);
});

test('a rival’s card is shown only as far as Undo cannot reach, until a pick or a move', async () => {
  const alone = newSample(['Ann']);
  const { view } = await openScreen(alone.setup);
  const friend = { ...playTurns(alone, 5).game.seats[0], name: 'Ben', competes: true };
  view.showRivals({ seats: [friend], toBeat: undefined });
  view.turnTo(1);
  expect(view).toMatchObject({ viewed: 1, ownSeat: 0, mover: 0 });
  expect(view.seats[1].turns).toEqual([]);
  await view.send(ROLL);
  expect(view.viewed).toBe(0);
  view.turnTo(1);
  view.takeAdvice(CHANCE);
  expect(view).toMatchObject({ viewed: 0, picked: CHANCE });
  await view.send({ type: 'score', ...CHANCE });
  expect([view.seats[1].turns, view.compared[0].turns, view.leaders]).toEqual([[], [], []]);
  await view.send(ROLL);
  expect([view.game.undo, view.seats[1].turns.length]).toEqual([null, 1]);
});

test('a game that is read ahead is shown at once, and catches up with a move made since', async () => {
  const { tab, game } = await openScreen(setup);
  const session = tab.openSession(game.now().id);
  await session.load();
  await game.send(ROLL);
  const lengths = [];
  const stop = session.subscribe(({ log }) => lengths.push(log.length));
  await pass();
  stop();
  expect(lengths).toEqual([0, 1]);
});

test('a refusal is shown for a while, and spoken', async () => {
  const { view, heard } = await openScreen(setup);
  expect(await view.send({ type: 'score', ...CHANCE })).toBe(false);
  expect(await heard()).toEqual(['Roll first.']);
  expect(view.notice).toBe('Roll first.');
  await pass(NOTICE_MS);
  expect(view.notice).toBeNull();
});

describe('a move between two cards', () => {
  const entry = { points: 9, extra: 0, dice: null };
  const edits = [
    { seat: 0, ...CHANCE, entry: null },
    { seat: 1, ...CHANCE, entry },
  ];
  const SPOKEN = 'Moved to Ben’s card. Ann has 0. Ben has 9. Ann to play, round 1.';

  async function afterWriting() {
    const screen = await openScreen({ ...setup, dice: 'real' });
    await screen.view.send({ type: 'write', seat: 0, ...CHANCE, entry });
    await pass(LANDING_MS);
    await screen.heard();
    return screen;
  }

  test('is spoken once, and turns to whoever is next', async () => {
    const { view, game, heard } = await afterWriting();
    view.turnTo(0);
    await correctEntries(view, game.now().game, 0, edits);
    expect(await heard()).toEqual([SPOKEN]);
    expect(view).toMatchObject({ viewed: 0, notice: 'Moved to Ben’s card.' });
  });

  test('is spoken when another tab makes it', async () => {
    const { otherTab, heard } = await afterWriting();
    const otherCard = { seat: 1, edits: [{ ...CHANCE, entry }] };
    const other = await otherTab();
    await other.send({ type: 'correct', seat: 0, edits: [{ ...CHANCE, entry: null }], otherCard });
    expect(await heard()).toEqual([SPOKEN]);
  });
});

describe('another tab’s', () => {
  test('move is shown and spoken like one made here', async () => {
    const { otherTab, view, heard } = await openScreen(setup);
    await (await otherTab()).send(ROLL);
    expect(await heard()).toEqual([expect.stringMatching(/^Ann, roll 1 of 3/)]);
    expect(view.change?.event.type).toBe('roll');
  });

  test('moves that were missed are passed over for whose turn it is', async () => {
    const { tab, otherTab, view, heard } = await openScreen(setup);
    const other = await otherTab();
    tab.sleep();
    await other.send(ROLL);
    await other.send({ type: 'score', ...CHANCE });
    tab.wake();
    expect(await heard()).toEqual(['Ben to play, round 1.']);
    expect(view).toMatchObject({ viewed: 1, change: null, landing: null });
  });
});

test('a dialog about a seat closes when that joiner is removed, but Players stays open', async () => {
  const { view, game } = await openScreen({ ...setup, dice: 'real' });
  for (const dialog of [{ kind: 'standings', seat: 2 }, { kind: 'players' }] as const) {
    await game.send({ type: 'join', name: 'Cleo' });
    view.open(dialog);
    expect(await game.send({ type: 'remove', seat: 2 })).toMatchObject({
      value: [{ type: 'remove' }],
    });
    expect(view.dialog).toBe('seat' in dialog ? null : dialog);
  }
});
