import { beforeEach, expect, test } from 'vitest';
import { openScreen } from '../../../../../tests/support/game-screen';
import { newDevice } from '../../../../../tests/support/tabs';
import { newSample } from '../../../../../tools/samples/games';

const CHANCE = { box: 'chance', column: 1 };
const value = (points) => ({ points, extra: 0, dice: null });

beforeEach(newDevice);

test.each([
  [
    { type: 'correct', seat: 0, edits: [{ ...CHANCE, entry: value(20) }] },
    'Ann’s card is corrected. Total 20. Ben to play, round 1.',
  ],
  [
    { type: 'house', seat: 0, index: 0, entry: { points: -10, note: '' } },
    'Ann loses 10 house points. Total −1. Ben to play, round 1.',
  ],
])(
  'after a change to Ann’s card in Ben’s turn, or its Undo, Ben’s is shown',
  async (command, notice) => {
    const { view } = await openScreen(newSample(['Ann', 'Ben'], { dice: 'real' }).setup);
    await view.send({ type: 'write', seat: 0, ...CHANCE, entry: value(9) });
    view.turnTo(0);
    await view.send(command);
    expect(view).toMatchObject({ viewed: 1, notice });
    view.turnTo(0);
    await view.send({ type: 'undo' });
    expect(view.viewed).toBe(1);
  },
);
