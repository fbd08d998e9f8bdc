import { expect, test } from 'vitest';
import { raceWords } from './medal-words';
import { medalStanding } from './medals';

const USUAL = { easy: 1300, medium: 1600, expert: 1900 };
const UPSET = { easy: 1700, medium: 1950, expert: 1650 };

test.each([
  [1000, USUAL, '301 short of bronze'],
  [1300, USUAL, '1 short of bronze'],
  [1301, USUAL, 'Bronze so far · 300 short of silver'],
  [1900, USUAL, 'Silver so far · 1 short of gold'],
  [1901, USUAL, 'Gold so far'],
  [1600, UPSET, '51 short of gold'],
  [1651, UPSET, 'Gold so far'],
])('the strongest computer beaten gives the medal: %i against %o', (total, totals, words) => {
  expect(raceWords(medalStanding(total, (level) => totals[level]))).toBe(words);
});
