import { expect, test } from 'vitest';
import { oneShort } from '../../../../tests/support/last-turn';
import { oddCard, oddDice } from '../../../../tools/samples/positions';
import { loadForecaster } from '../../../../tools/strategy-files';
import { LEVELS } from '../../rules/game/game';
import { RULESETS } from '../../rules/rulesets';
import { moveAtLevel } from '../players/levels';
import { seededRandom } from '../random';
import { moveAgainstRivals } from './choices';
import { questionIn } from './situation';

const forecaster = loadForecaster(RULESETS.classic);
const CHANCE = { box: 'chance', column: 1 };
const lying = { dice: [5, 5, 5, 5, 6], rollsLeft: 2 };

function oddQuestions(count) {
  const random = seededRandom(3);
  return Array.from({ length: count }, (_, at) => ({
    card: oddCard(RULESETS.classic, 1 + (at % 13), random),
    dice: oddDice(random),
    rollsLeft: at % 3,
  }));
}

test.each(LEVELS)('%s does not stop on 266 against 267, but does against 265', (level) => {
  const question = questionIn(oneShort().game, 1, lying);
  expect(moveAtLevel(forecaster.solve, level, question)).toEqual(CHANCE);
  expect(moveAgainstRivals(forecaster, level, question)).toHaveProperty('keep');
  expect(moveAgainstRivals(forecaster, level, { ...question, rivals: [{ total: 265 }] })).toEqual(
    CHANCE,
  );
});

test.each([-1000, 5000])(
  'against a rival on %d the result is settled, and the Expert plays for points',
  (total) => {
    for (const question of oddQuestions(39)) {
      expect(moveAgainstRivals(forecaster, 'expert', { ...question, rivals: [{ total }] })).toEqual(
        moveAtLevel(forecaster.solve, 'expert', question),
      );
    }
  },
);

test.each(['easy', 'medium'])('while nothing is lost, %s plays as it does alone', (level) => {
  for (const question of oddQuestions(39)) {
    expect(moveAgainstRivals(forecaster, level, { ...question, rivals: [question.card] })).toEqual(
      moveAtLevel(forecaster.solve, level, question),
    );
  }
});
