import { expect, test } from 'vitest';
import { RULESET_IDS, RULESETS } from '../../src/lib/rules/rulesets';
import { EXPERT_AVERAGES } from '../../src/lib/strategy/players/expert-averages';
import { levelAverage } from '../../src/lib/strategy/players/level-averages';
import { loadSolver } from '../strategy-files';
import { meanAndError, playResult } from './tournament';

function strength(rules, level, games) {
  const solve = loadSolver(RULESETS[rules]);
  const results = Array.from({ length: games }, (_, seed) =>
    playResult(solve, RULESETS[rules], level, seed),
  );
  return meanAndError(results.map(({ total, luck }) => total - luck)).mean;
}

// The margins are two to four standard errors of so short a run, whose seeds are fixed.
test.each([
  ['triple', 'expert', 1757.3, 4],
  ['triple-joker', 'expert', 1745.5, 4],
  ['classic', 'expert', 245.87, 0.3],
  ['classic-joker', 'expert', 254.59, 0.5],
  ['kniffel', 'expert', 248.21, 0.5],
  ['yatzy', 'expert', 248.44, 0.5],
  ['triple', 'medium', levelAverage(RULESETS.triple, 'medium'), 30],
  ['triple', 'easy', levelAverage(RULESETS.triple, 'easy'), 60],
])('in %s, %s averages about %d', (rules, level, mean, margin) => {
  expect(Math.abs(strength(rules, level, 10) - mean)).toBeLessThan(margin);
});

test.each(RULESET_IDS)('the Expert’s averages for %s come from a full run', (rules) => {
  expect(EXPERT_AVERAGES[rules].games).toBeGreaterThanOrEqual(10_000);
});

test('the standard error is that of the mean', () => {
  expect(meanAndError([1, 3, 5, 7])).toEqual({ mean: 4, error: Math.sqrt(20 / 3 / 4) });
});
