import { expect, test } from 'vitest';
import { RULESETS } from '../../src/lib/rules/rulesets';
import { reasonSentence, refusalSentence } from './sentences';

const chanceOf = (chance, code, face) => ({ code: 'chanceOf', goal: { code, face }, chance });

test.each([
  ['33% for a large straight', chanceOf(1 / 3, 'large-straight')],
  ['Under 1% for five 6s', chanceOf(0.009, 'allFive', 6)],
  ['99% for three or more 2s', chanceOf(0.999, 'threeOrMore', 2)],
  ['Keeps a full house', { code: 'keeps', goal: { code: 'full-house' } }],
  [
    '26 cannot win. Rolling on gives about 1 chance in 6.',
    { code: 'cannotWin', points: 26, chance: 0.17 },
  ],
  [
    'Gives up 4.3 on average for a better chance of winning: 43% against 39%',
    { code: 'betterChance', points: 4.26, chance: 0.43, otherwise: 0.39 },
  ],
  ['Fits no open box', { code: 'fitsNoBox' }],
  ['Seldom fits an open box', { code: 'seldomFits' }],
  ['Dice worth about 23 for Chance', { code: 'worthForChance', points: 23 }],
  ['Scores 160 with the extra 100', { code: 'scoresWithExtra', points: 160, extra: 100 }],
  ['Scores 9 in the last box', { code: 'scoresInLastBox', points: 9 }],
  ['Scores 50; this box seldom scores', { code: 'scoresInRareBox', points: 50 }],
  ['Scores 9; this box averages 21', { code: 'scoresAgainstAverage', points: 9, average: 21 }],
  ['Gives up a box that seldom scores', { code: 'givesUpRareBox' }],
  ['Gives up a box that averages 21', { code: 'givesUpBox', average: 21 }],
  ['Wins the ×2 bonus of 70', { code: 'winsBonus', column: 2, points: 70 }],
  ['Gives up the ×2 bonus', { code: 'givesUpBonus', column: 2 }],
  ['Keeps the ×2 bonus on course', { code: 'keepsBonusOnCourse', column: 2 }],
  ['Loses no ground on the ×2 bonus', { code: 'losesNoGround', column: 2 }],
  ['Makes up 8 on the ×2 bonus', { code: 'makesUpGround', column: 2, points: 8 }],
  ['Leaves the ×2 bonus 8 behind', { code: 'leavesBonusBehind', column: 2, points: 8 }],
])('scripts can count on the reason "%s"', (sentence, reason) => {
  expect(reasonSentence(RULESETS.triple, reason)).toBe(sentence);
});

test('a one-column card names no column', () => {
  const cell = { box: 'full-house', column: 1 };
  expect(reasonSentence(RULESETS.classic, { code: 'givesUpBonus', column: 1 })).toBe(
    'Gives up the bonus',
  );
  expect(refusalSentence({ code: 'alreadyFilled', rules: 'classic', cell })).toBe(
    'Full house is already filled.',
  );
});
