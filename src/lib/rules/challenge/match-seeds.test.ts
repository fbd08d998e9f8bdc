import { expect, test } from 'vitest';
import { rollDice } from '../dice/generator';
import { gamesAfter, matchIdOf, nextSeed } from './match-seeds';

const FIRST = '0123456789abcdef0123456789abcdef';

test('the dice of a rematch never change', () => {
  const seeds = [FIRST, nextSeed(FIRST), nextSeed(nextSeed(FIRST))];
  expect(seeds.slice(1)).toEqual([
    '0123456789abcdef0123456789abcdf0',
    '0123456789abcdef0123456789abcdf1',
  ]);
  const opening = (seed) => rollDice(seed, { seat: 0, round: 0, roll: 0 }).join('');
  expect(seeds.map(opening)).toEqual(['25346', '45625', '15265']);
});

test.each([
  ['00000009', '0000000a'],
  ['7fffffff', '80000000'],
  ['ffffffff', '00000000'],
])('the game after …%s is …%s, and stays in the match', (from, to) => {
  const seed = matchIdOf(FIRST) + from;
  expect(nextSeed(seed)).toBe(matchIdOf(FIRST) + to);
  expect([gamesAfter(nextSeed(seed), seed), gamesAfter(seed, nextSeed(seed))]).toEqual([1, -1]);
});
