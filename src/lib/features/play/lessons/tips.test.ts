import { expect, test } from 'vitest';
import { diceAsShown } from '../tray/dice-order';
import { tipFor } from './tips';

test.each([
  ['all of one face', [5, 3, 5, 2, 5], false, 0b10101, [], 'longPress'],
  ['neighbours', [6, 2, 3, 4, 6], false, 0b01110, [], 'stroke'],
  ['neighbours once sorted', [2, 6, 3, 6, 4], true, 0b10101, [], 'stroke'],
  [
    'alike neighbours, after the long press',
    [5, 5, 5, 2, 1],
    false,
    0b00111,
    ['longPress'],
    'stroke',
  ],
  ['only some of a face', [5, 5, 1, 5, 5], false, 0b01011, [], undefined],
  ['a pair', [5, 5, 1, 2, 3], false, 0b00011, [], undefined],
  ['neighbours, after the stroke', [6, 2, 3, 4, 6], false, 0b01110, ['stroke'], undefined],
])(
  'a gesture is taught only if it is new and would have helped: %s',
  (_, dice, sorted, tapped, known, tip) => {
    expect(tipFor(diceAsShown(dice, sorted), tapped, known)).toBe(tip);
  },
);
