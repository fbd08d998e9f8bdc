import { expect, test } from 'vitest';
import { RULESETS } from '../../src/lib/rules/rulesets';
import { moveAtLevel } from '../../src/lib/strategy/players/levels';
import { loadForecaster } from '../strategy-files';
import { checkPairing, forecastGame } from './pairings';
import { playSolo } from './play';

const rules = RULESETS.classic;
const forecaster = loadForecaster(rules);
const played = (level) =>
  Array.from({ length: 60 }, (_, seed) =>
    playSolo(rules, seed, (question) => moveAtLevel(forecaster.solve, level, question)),
  );

test('Easy’s chance against the Expert comes true, and would not if it were taken for an Expert', () => {
  const [easy, expert] = [played('easy'), played('expert')];
  const as = (level, seats) =>
    seats.map(({ turns }) => forecastGame(forecaster, rules, level, turns));
  const rivals = as('expert', expert);
  const errorsOff = (level) => {
    const { forecast, outcome, error } = checkPairing(as(level, easy), rivals).start;
    return Math.abs(forecast - outcome) / error;
  };
  expect(errorsOff('easy')).toBeLessThan(2);
  expect(errorsOff('expert')).toBeGreaterThan(5);
});
