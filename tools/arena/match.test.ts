import { expect, test } from 'vitest';
import { RULESETS } from '../../src/lib/rules/rulesets';
import { loadForecaster } from '../strategy-files';
import { playMatch } from './match';
import { tenthsOf } from './match-report';
import { meanAndError } from './tournament';

const forecaster = loadForecaster(RULESETS.classic);

function wins(subject, against, games) {
  const match = { rules: RULESETS.classic, subject, against };
  const results = Array.from({ length: games }, (_, seed) => playMatch(forecaster, match, seed));
  return meanAndError(results.map(({ won, luck }) => won - luck));
}

test('with the luck taken out, a few games show that equals share the wins', () => {
  const { mean, error } = wins('average', ['average'], 24);
  // A plain share of so few games has an error of 0.1.
  expect(error).toBeLessThan(0.04);
  expect(Math.abs(mean - 0.5)).toBeLessThan(0.06);
});

test('the Expert wins far more than its third against Easy', () => {
  expect(wins('expert', ['easy', 'easy'], 6).mean).toBeGreaterThan(0.55);
});

test('forecasts are grouped in tenths, and judged with and without the later luck', () => {
  const forecasts = [
    { chance: 0.52, luckSoFar: 0 },
    { chance: 1, luckSoFar: 0.4 },
  ];
  const lost = { won: 0, luck: -0.5, forecasts: [{ chance: 0.58, luckSoFar: 0 }] };
  expect(tenthsOf([{ won: 1, luck: 0.4, forecasts }, lost])).toMatchObject([
    { count: 2, forecast: 0.55, plain: { mean: 0.5 }, adjusted: { mean: 0.55 } },
    { count: 1, forecast: 1, plain: { mean: 1 }, adjusted: { mean: 1 } },
  ]);
});
