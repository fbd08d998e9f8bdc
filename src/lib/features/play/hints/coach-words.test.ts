import { expect, test } from 'vitest';
import { RULESETS } from '$lib/rules/rulesets';
import { correctionWords } from './coach-words';

const reason = { code: 'betterChance', points: 3, chance: 0.2, otherwise: 0.1 };
const best = { move: { keep: [1, 1] }, cost: 3, chance: 0.2, reason };
const played = (cost) => ({ move: { box: 'chance', column: 1 }, cost, chance: 0.1 });

test('a gamble is said to bring fewer points only if it does, against the move played', () => {
  expect(correctionWords(RULESETS.classic, played(13), best)).toBe(
    '“Hold 1 1” was 10 points better.',
  );
  expect(correctionWords(RULESETS.classic, played(0), best)).toMatch(
    /was better\. Fewer points, but/,
  );
});
