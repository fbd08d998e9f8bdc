import { expect, test } from 'vitest';
import { emptyCard } from '$lib/rules/card/card';
import { RULESETS } from '$lib/rules/rulesets';
import type { Move, Reason } from '$lib/strategy/advice';
import { hintSentence } from './hint-sentence';

const question = { card: emptyCard(RULESETS.triple), dice: [4, 2, 3, 4, 5] } as const;
const PLAIN = { code: 'seldomFits' } as const;
const TO_WIN = { code: 'cannotWin', points: 24, chance: 0.2 } as const;

test.each<[string, Move, Reason]>([
  [
    'Hold 2, 3, 4, 5 and try for a large straight.',
    { keep: [2, 3, 4, 5] },
    { code: 'chanceOf', goal: { code: 'large-straight' }, chance: 0.5 },
  ],
  [
    'Hold 4, 4 and try for more 4s.',
    { keep: [4, 4] },
    { code: 'chanceOf', goal: { code: 'threeOrMore', face: 4 }, chance: 0.5 },
  ],
  ['Hold 5 and roll again.', { keep: [5] }, PLAIN],
  ['Roll all five dice again.', { keep: [] }, PLAIN],
  ['Pick Fours ×3 and get 24 points.', { box: 'fours', column: 3 }, PLAIN],
  ['Cross out Ones ×1.', { box: 'ones', column: 1 }, PLAIN],
  ['To try for the win, cross out Ones ×1.', { box: 'ones', column: 1 }, TO_WIN],
  [
    'Hold 3, 4, 4 and try for Fours or Small straight.',
    { keep: [3, 4, 4] },
    { code: 'eitherBox', box: 'fours', other: 'small-straight' },
  ],
  ['To try for the win, hold 4, 4.', { keep: [4, 4] }, TO_WIN],
  ['To try for the win, pick Fours ×3.', { box: 'fours', column: 3 }, TO_WIN],
])('a hint is one sentence: %s', (sentence, move, reason) => {
  expect(hintSentence(question, { move, reason })).toBe(sentence);
});
