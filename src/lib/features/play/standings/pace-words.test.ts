import { expect, test } from 'vitest';
import { runsOf } from '$lib/i18n/marks';
import { paceWords } from './pace-words';

test.each([
  [0, 0, 0, 'Your best: 1757'],
  [5, 212, 200, 'Your best: 1757\n12 ahead of its pace'],
  [5, 188, 200, 'Your best: 1757\n12 behind its pace'],
  [5, 200, 200, 'Your best: 1757\nRight on its pace'],
  [38, 1757, 1700, 'Your best: 1757\n57 ahead of its pace'],
  [38, 1760, 1700, 'Your best: 1757\nAlready 3 more!'],
])('after %i rounds, %i against %i is told', (rounds, total, atThatPoint, words) => {
  const runs = runsOf(paceWords({ best: 1757, rounds, total, atThatPoint }));
  expect(runs.map(({ text }) => text).join('')).toBe(words);
});
