import { beforeEach, expect, test } from 'vitest';
import { notOk, ok } from '$lib/rules/result';
import { openScreen, sampleAdvice, slowStrategy } from '../../../../../tests/support/game-screen';
import { newDevice } from '../../../../../tests/support/tabs';
import { newSample } from '../../../../../tools/samples/games';
import { askHint, type Advise } from './hints';

const ADVICE = ok(sampleAdvice(5));

async function afterRolling() {
  const screen = await openScreen(newSample(['Ann']).setup);
  await screen.view.send({ type: 'roll', held: 0 });
  await screen.heard();
  const strategy = slowStrategy<Awaited<ReturnType<Advise>>>();
  const { card, dice } = screen.view;
  const question = { card, dice, rollsLeft: 2 };
  const ask = (stillWanted = () => true) =>
    askHint(screen.view, strategy.ask, { seat: 0, question, stillWanted });
  return { ...screen, strategy, ask };
}

beforeEach(newDevice);

test('a hint is given only once the game is marked, and is spoken', async () => {
  const { strategy, ask, logged, heard } = await afterRolling();
  const given = ask().then((advice) => [advice, logged()]);
  await strategy.answer(ADVICE);
  expect(await given).toEqual([sampleAdvice(5), ['roll', 'hint']]);
  expect(await heard()).toEqual([expect.stringMatching(/^Best: Chance ×3\. \w/)]);
});

test('a second hint does not mark the game again', async () => {
  const { strategy, ask, logged } = await afterRolling();
  const hints = [ask(), ask()];
  await strategy.answer(ADVICE);
  await strategy.answer(ADVICE);
  expect(await Promise.all(hints)).not.toContain(null);
  expect(logged()).toEqual(['roll', 'hint']);
});

test('a hint that comes too late is neither given nor held against the player', async () => {
  const { strategy, ask, logged, heard } = await afterRolling();
  let wanted = true;
  const hint = ask(() => wanted);
  wanted = false;
  await strategy.answer(ADVICE);
  expect([await hint, logged(), await heard()]).toEqual([null, ['roll'], []]);
});

test('a hint that is closed while the mark is being saved is not spoken', async () => {
  const { strategy, ask, logged, heard } = await afterRolling();
  const hint = ask(() => !logged().includes('hint'));
  await strategy.answer(ADVICE);
  expect([await hint, logged(), await heard()]).toEqual([null, ['roll', 'hint'], []]);
});

test('a hint whose mark loses a race to another tab is withheld', async () => {
  const { tab, otherTab, strategy, ask, logged, heard } = await afterRolling();
  const other = await otherTab();
  tab.sleep();
  await other.changeTray((tray) => tray);
  const hint = ask();
  await strategy.answer(ADVICE);
  expect([await hint, logged(), await heard()]).toEqual([null, ['roll'], []]);
});

test('a hint that fails says so, and marks nothing', async () => {
  const { strategy, ask, logged, view } = await afterRolling();
  const hint = ask();
  await strategy.answer(notOk('notStarted'));
  expect([await hint, logged()]).toEqual([null, ['roll']]);
  expect(view.notice).toBe(
    'Hints could not be loaded. The part of Thrice that thinks could not start.',
  );
});
