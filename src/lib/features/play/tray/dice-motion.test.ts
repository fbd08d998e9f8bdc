import { expect, test } from 'vitest';
import { TUMBLE_MS } from '$lib/ui/dice/tumble';
import { motionsOf } from './dice-motion';

test('dice land one after another, within the tumble', () => {
  const times = motionsOf({ dice: [1, 2, 3, 4, 5], kept: 0 }, undefined, false).map(
    ({ landsAt }) => landsAt,
  );
  expect(new Set(times).size).toBe(5);
  expect(Math.max(...times)).toBeLessThan(TUMBLE_MS);
});

test('a held die lies still, or slides if sorting moves it', () => {
  const [before, roll] = [
    { dice: [4, 1, 1, 1, 1], kept: 0 },
    { dice: [4, 6, 2, 6, 6], kept: 1 },
  ];
  const fall = { kind: 'fall' };
  expect(motionsOf(roll, before, false)).toMatchObject([null, fall, fall, fall, fall]);
  expect(motionsOf(roll, before, true)).toMatchObject([
    fall,
    { kind: 'slide', places: 3 },
    fall,
    fall,
    fall,
  ]);
});
