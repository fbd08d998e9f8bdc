import { expect, test } from 'vitest';
import { RULESETS } from '$lib/rules/rulesets';
import { reasonWords } from './advice-words';
import { winningChanceWords } from './chance-words';

test.each([
  [0, '0%'],
  [1e-12, 'under 1%'],
  [0.004, 'under 1%'],
  [0.434, '43%'],
  [0.996, 'over 99%'],
  [1 - 1e-12, 'over 99%'],
  [1, '100%'],
])('a chance of %d is worded as %s', (chance, words) => {
  expect(winningChanceWords(chance)).toBe(words);
});

const better = (chance, otherwise) => ({ code: 'betterChance', points: 4, chance, otherwise });

test.each([
  [
    '26 cannot win. Rolling on gives about 1 chance in 6.',
    { code: 'cannotWin', points: 26, chance: 0.17 },
  ],
  [
    '26 cannot win. Rolling on gives a chance of 60%.',
    { code: 'cannotWin', points: 26, chance: 0.6 },
  ],
  ['Playing for points cannot win. This gives a chance of 5%.', better(0.05, 0)],
  ['Fewer points, but a better chance of winning: 43% against 39%', better(0.43, 0.39)],
  ['Fewer points, but a slightly better chance of winning', better(0.431, 0.43)],
])('a hint that gives up points says why: %s', (words, reason) => {
  expect(reasonWords(RULESETS.classic, reason)).toBe(words);
});
