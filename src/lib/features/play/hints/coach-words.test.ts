import { expect, test } from 'vitest';
import { RULESETS } from '$lib/rules/rulesets';
import { optionFor } from '$lib/strategy/advice';
import { adviceFor } from '$lib/strategy/hints/hint';
import { cardOf } from '../../../../../tools/samples/positions';
import { loadSolver } from '../../../../../tools/strategy-files';
import { correctionWords } from './coach-words';
import { hintSentence } from './hint-sentence';

const solve = loadSolver(RULESETS.classic);
const cell = (box) => ({ box, column: 1 });
const cardWith = (filled) => cardOf(RULESETS.classic, ({ box }) => filled[box] ?? null);

test.each([
  [[2, 2, 5, 5, 6], 0, cell('fives'), 'Save Fives until you roll more of them, for the bonus.'],
  [[2, 2, 2, 2, 4], 0, cell('chance'), 'It helps you towards the bonus.'],
  [[2, 3, 4, 5, 6], 0, cell('small-straight'), 'It scores 40 instead of 30.'],
  [
    [2, 3, 4, 5, 5],
    1,
    cell('small-straight'),
    'Another roll is free: Small straight still gets at least 30.',
  ],
  [[2, 3, 4, 5, 6], 2, { keep: [2, 3, 4] }, 'Rolling again risks the 40 that you already have.'],
  [[2, 4, 4, 4, 6], 2, { keep: [4, 4] }, 'Holding 4 as well helps with Fours.'],
  [[1, 2, 5, 5, 6], 2, { keep: [1, 5, 5] }, 'Rolling 1 as well gives more tries at Fives.'],
])('on a first turn with %j and %i left, %j is told: %s', (dice, rollsLeft, move, reason) => {
  const question = { card: cardWith({}), dice, rollsLeft };
  const { options } = adviceFor(solve, question);
  const remark = correctionWords(question, optionFor(options, move), options[0]);
  expect(remark.split(' better. ')[1]).toBe(reason);
});

test('a hint names the aim that needs all the dice held', () => {
  const card = cardWith({ 'small-straight': 30 });
  const question = { card, dice: [1, 1, 2, 3, 4], rollsLeft: 2 };
  const hold = optionFor(adviceFor(solve, question).options, { keep: [2, 3, 4] });
  expect(hintSentence(question, hold)).toBe('Hold 2, 3, 4 and try for a large straight.');
});

test('a gamble that crosses out says so, and gives both chances', () => {
  const question = { card: cardWith({}), dice: [2, 2, 5, 5, 6], rollsLeft: 0 };
  const best = { move: cell('ones'), cost: 3, chance: 0.2, reason: { code: 'betterChance' } };
  const beaten = { code: 'winsMoreOften', chance: 0.2, otherwise: 0.1 };
  expect(correctionWords(question, { move: cell('chance'), cost: 0, beaten }, best)).toBe(
    '“Cross out Ones” was better. It wins more often: 20% against 10%.',
  );
});
