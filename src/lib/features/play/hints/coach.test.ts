import { get } from 'svelte/store';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import type { Setup } from '$lib/rules/game/game';
import { notOk, ok } from '$lib/rules/result';
import { NEAR_BEST } from '$lib/strategy/advice';
import {
  openScreen,
  pass,
  sampleAdvice,
  slowStrategy,
} from '../../../../../tests/support/game-screen';
import { newDevice } from '../../../../../tests/support/tabs';
import { newSample } from '../../../../../tools/samples/games';
import { coach, REMARK_MS } from './coach';
import type { Advise } from './hints';

const ROLL = { type: 'roll', held: 0 } as const;

/** The first player has rolled, and has chosen Ones ×1. */
async function afterScoring(options: Partial<Setup> = {}, coached = true) {
  const screen = await openScreen(newSample(['Ann'], options).setup);
  const strategy = slowStrategy<Awaited<ReturnType<Advise>>>();
  screen.settings.update((settings) => ({ ...settings, coach: coached }));
  const remarks = coach(screen.view, screen.settings, strategy.ask);
  onTestFinished(remarks.subscribe(() => {}));
  await screen.view.send(ROLL);
  await screen.view.send({ type: 'score', box: 'ones', column: 1 });
  return { ...screen, strategy, remark: () => get(remarks) };
}

beforeEach(newDevice);

test('after a costly move the coach shows the dice, the better move and its reason', async () => {
  const { strategy, remark, logged, game } = await afterScoring();
  await strategy.answer(ok(sampleAdvice(4.26)));
  expect(remark()).toMatchObject({
    dice: game.now().log[0].dice,
    text: '“Chance ×3” was 4 points better. It scores more in the long run.',
  });
  expect(remark().undo).toBe(game.now().game.undo);
  expect(logged()).toEqual(['roll', 'score', 'hint']);
  expect(strategy.ask).toHaveBeenCalledOnce();
});

test('the coach’s silence after a good move marks the game too', async () => {
  const { strategy, remark, logged } = await afterScoring();
  await strategy.answer(ok(sampleAdvice(NEAR_BEST)));
  expect([remark(), logged()]).toEqual([null, ['roll', 'score', 'hint']]);
});

test('the coach says nothing of a move once the player has rolled on', async () => {
  const { view, strategy, remark } = await afterScoring();
  await view.send(ROLL);
  await strategy.answer(ok(sampleAdvice(9)));
  expect(remark()).toBeNull();
});

test('a coach that fails says so, and marks nothing', async () => {
  const { strategy, view, logged } = await afterScoring();
  await strategy.answer(notOk('notStarted'));
  expect(view.notice).toMatch(/^The coach could not be loaded\. \w/);
  expect(logged()).toEqual(['roll', 'score']);
});

test.each([
  ['while it is off', {}, false],
  ['in a game without hints', { hints: false }, true],
  [
    'about a computer',
    {
      players: [
        { name: 'Bot 1', level: 'easy' },
        { name: 'Ann', level: null },
      ],
    },
    true,
  ],
] as const)('the coach is not asked %s', async (_, options, coached) => {
  const { strategy, logged } = await afterScoring(options, coached);
  expect(logged()).toEqual(['roll', 'score']);
  expect(strategy.ask).not.toHaveBeenCalled();
});

test('the coach’s remark outlasts a computer’s turn', async () => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Bot', level: 'easy' },
  ];
  const { view, strategy, remark, logged } = await afterScoring({ players });
  await strategy.answer(ok(sampleAdvice(9)));
  await view.send(ROLL);
  await view.send({ type: 'score', box: 'ones', column: 1 });
  expect(logged().at(-1)).toBe('score');
  expect(remark().name).toBe('Ann');
  await pass(REMARK_MS);
  expect(remark()).toBeNull();
});

test('a hold is corrected without Undo, as a roll cannot be taken back', async () => {
  const { view, strategy, remark } = await afterScoring();
  await strategy.answer(ok(sampleAdvice(9)));
  await view.send(ROLL);
  expect(remark()).toBeNull();
  await view.send(ROLL);
  const [best, other] = sampleAdvice(9).options;
  await strategy.answer(ok({ options: [best, { ...other, move: { keep: [] } }] }));
  expect(remark()).toMatchObject({ praise: false, undo: null });
});

test('a right gamble is praised, but not two rounds running', async () => {
  const gamble = (box) => {
    const [richest, other] = sampleAdvice(20).options;
    const best = { ...other, move: { box, column: 1 }, chance: 0.4 };
    return ok({ options: [best, { ...richest, chance: 0.1 }] });
  };
  const { view, strategy, remark } = await afterScoring();
  await strategy.answer(gamble('ones'));
  expect(remark()).toMatchObject({ praise: true, text: expect.stringMatching(/well chosen/) });
  await view.send(ROLL);
  await view.send({ type: 'score', box: 'twos', column: 1 });
  await strategy.answer(gamble('twos'));
  expect(remark()).toBeNull();
});
