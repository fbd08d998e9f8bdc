import { expect, test } from 'vitest';
import { wholeLosses } from './loss-kinds';

test.each([
  [
    [114.4, 60.3, 0],
    [115, 60, 0],
  ],
  [
    [10.5, 20.6, 30.7],
    [10, 21, 31],
  ],
  [
    [0.3, 0.2, 0.4],
    [0, 0, 1],
  ],
  [
    [7, 0, 0],
    [7, 0, 0],
  ],
])(
  'losses of %j are shown as %j, which add up to their rounded total',
  ([holds, box, column], shown) => {
    expect(Object.values(wholeLosses({ holds, box, column }))).toEqual(shown);
  },
);
