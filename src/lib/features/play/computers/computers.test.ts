import { get } from 'svelte/store';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { notOk, ok } from '$lib/rules/result';
import type { computerMove } from '$lib/strategy/worker/client';
import { openScreen, pass, slowStrategy } from '../../../../../tests/support/game-screen';
import { newDevice } from '../../../../../tests/support/tabs';
import { newSample } from '../../../../../tools/samples/games';
import { LANDING_MS } from '../view/game-view.svelte';
import { seatComputers } from './computers';

const { setup } = newSample([], {
  rules: 'classic',
  players: [
    { name: 'Ann', level: null },
    { name: 'Easy bot', level: 'easy' },
  ],
});
const CHANCE = { box: 'chance', column: 1 } as const;
const ANNS_TURN = ['roll', 'score'];
/** Longer than any one pause of a computer's. */
const A_WHILE = 5000;

/** Ann's first score has just been written. */
async function afterAnnsTurn() {
  const screen = await openScreen(setup);
  const strategy = slowStrategy<Awaited<ReturnType<typeof computerMove>>>();
  const computers = seatComputers(screen.view, screen.settings, strategy.ask);
  const leave = computers.subscribe(() => {});
  onTestFinished(leave);
  await screen.view.send({ type: 'roll', held: 0 });
  await screen.view.send({ type: 'score', ...CHANCE });
  return { ...screen, strategy, computers, leave };
}

/** The computer has rolled, and waits for the strategy's answer. */
async function whileThinking() {
  const screen = await afterAnnsTurn();
  await pass(A_WHILE);
  await pass(A_WHILE);
  expect(screen.strategy.ask).toHaveBeenCalledOnce();
  return screen;
}

beforeEach(newDevice);

test('a computer waits for the last score to land, and a step more, before it rolls', async () => {
  const { logged } = await afterAnnsTurn();
  await pass(LANDING_MS + 699);
  expect(logged()).toEqual(ANNS_TURN);
  await pass(1);
  expect(logged()).toEqual([...ANNS_TURN, 'roll']);
});

test('a computer shows and says what it keeps before it rolls again', async () => {
  const { strategy, view, game, heard } = await whileThinking();
  const face = view.dice[0]!;
  await heard();
  await strategy.answer(ok({ keep: [face] }));
  expect(await heard()).toEqual([`Holding ${face}.`]);
  expect(view.computerHeld).toBe(1);
  await pass(A_WHILE);
  expect(game.now().log.slice(3)).toMatchObject([{ type: 'roll', seat: 1, kept: 1 }]);
});

test('a hurried computer finishes its turn without a pause, and takes its time over the next', async () => {
  const { view, strategy, computers, logged } = await afterAnnsTurn();
  await pass(LANDING_MS);
  computers.hurry();
  await pass();
  await strategy.answer(ok({ keep: [] }));
  await pass(1);
  await pass(1);
  await strategy.answer(ok(CHANCE));
  await pass(1);
  const round = [...ANNS_TURN, 'roll', 'roll', 'score'];
  expect(logged()).toEqual(round);

  expect(view.landing).not.toBeNull();
  computers.hurry();
  expect(view).toMatchObject({ landing: null, viewed: 0 });

  await view.send({ type: 'roll', held: 0 });
  computers.hurry();
  await view.send({ type: 'score', box: 'ones', column: 1 });
  computers.hurry();
  await pass(LANDING_MS + 699);
  expect(logged()).toEqual([...round, ...ANNS_TURN]);
});

test('Undo while a computer thinks drops its move', async () => {
  const { view, strategy, computers, logged } = await whileThinking();
  await view.send({ type: 'undo' });
  await strategy.answer(ok(CHANCE));
  await pass(A_WHILE);
  expect(logged()).toEqual([...ANNS_TURN, 'roll', 'undo']);
  expect(get(computers)).toBeNull();
});

test('a hold that is chosen after an Undo is not shown on the person’s dice', async () => {
  const { view, strategy } = await whileThinking();
  const keep = view.dice.slice(0, 2);
  await view.send({ type: 'undo' });
  await strategy.answer(ok({ keep }));
  expect(view.computerHeld).toBeNull();
});

test('a computer does not move once the screen has been left', async () => {
  const { strategy, leave, logged } = await whileThinking();
  leave();
  await strategy.answer(ok(CHANCE));
  await pass(A_WHILE);
  expect(logged()).toEqual([...ANNS_TURN, 'roll']);
});

test('a computer whose move is refused stops and says why, until it is told to try again', async () => {
  const { strategy, computers, logged } = await whileThinking();
  await strategy.answer(ok({ box: 'chance', column: 3 }));
  await pass(A_WHILE);
  expect(get(computers)).toEqual({ seat: 1, refusal: { code: 'noSuchColumn', column: 3 } });
  expect(strategy.ask).toHaveBeenCalledOnce();

  computers.tryAgain();
  expect(get(computers)).toBeNull();
  await strategy.answer(ok(CHANCE));
  await pass(A_WHILE);
  expect(logged()).toEqual([...ANNS_TURN, 'roll', 'score']);
});

test('a computer whose strategy fails stops, until the game goes on without it', async () => {
  const { view, strategy, computers } = await whileThinking();
  await strategy.answer(notOk('notStarted'));
  await pass(A_WHILE);
  expect(get(computers)).toEqual({ seat: 1 });
  expect(strategy.ask).toHaveBeenCalledOnce();
  await view.send({ type: 'leave', seat: 1 });
  expect(get(computers)).toBeNull();
});

test('a move that loses a race to another tab’s write is made again, unasked', async () => {
  const { tab, otherTab, strategy, computers, logged } = await whileThinking();
  const other = await otherTab();
  tab.sleep();
  await other.changeTray((tray) => tray);
  await strategy.answer(ok(CHANCE));
  expect([logged(), get(computers)]).toEqual([[...ANNS_TURN, 'roll'], null]);
  await pass(A_WHILE);
  await strategy.answer(ok(CHANCE));
  expect(logged()).toEqual([...ANNS_TURN, 'roll', 'score']);
});
