import { expect, test } from 'vitest';
import { rulesFor } from '$lib/rules/house';
import { RULESETS } from '$lib/rules/rulesets';
import { averagesOf, fairHeadStarts } from './head-starts';

const game = (id, totals, more = {}) => ({
  id,
  rules: 'classic',
  seats: Object.entries(totals).map(([name, total]) => ({
    name,
    level: null,
    total,
    candidate: total > 0,
  })),
  ...more,
});

const GAMES = [
  game('a', { Ann: 200, Ben: 150, Cleo: 300 }),
  game('b', { ann: 240, Ben: 160, Cleo: 300 }),
  game('c', { Ann: 221, Ben: 170, Cleo: 0 }),
  game('d', { Ann: 90, Cleo: 90 }, { house: { order: 'down' } }),
  game('e', { Ann: 1500, Cleo: 1500 }, { rules: 'triple' }),
];
const PLAYERS = [
  ...['ANN', 'Ben', 'Cleo'].map((name) => ({ name, level: null })),
  { name: 'Expert bot', level: 'expert' },
];

test('an average needs three full cards under the same rules, and a computer’s is measured', () => {
  expect(averagesOf(PLAYERS, RULESETS.classic, GAMES)).toEqual([220, 160, undefined, 246]);
  const down = rulesFor({ rules: 'classic', house: { order: 'down' } });
  expect(averagesOf(PLAYERS, down, GAMES)).toEqual(PLAYERS.map(() => undefined));
});

test('a fair head start makes up the difference to the best average, once two are known', () => {
  expect(fairHeadStarts([220, 160, undefined])).toEqual([0, 60, undefined]);
  expect(fairHeadStarts([1900, 700])).toEqual([0, 999]);
  expect(fairHeadStarts([220, undefined])).toBeNull();
});
