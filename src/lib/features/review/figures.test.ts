import { expect, test } from 'vitest';
import { bestDecision, costliest, ledgerOf } from './figures';

test('the figures on screen add up exactly, and rounding is never passed off as luck', () => {
  const parts = {
    opening: 1700.4,
    luck: 84.4,
    givenAway: 60.6,
    gambled: 0,
    unplayed: 0,
    remainder: 2.8,
  };
  expect(ledgerOf({ ...parts, total: 1727 })).toEqual({
    opening: 1700,
    luck: 84,
    givenAway: 61,
    gambled: 0,
    unplayed: 0,
    remainder: 4,
    total: 1727,
  });
});

test('rounds that were not played are set apart from luck, and the figures still add up', () => {
  const parts = {
    opening: 230,
    luck: 4.2,
    givenAway: 3,
    gambled: 0,
    unplayed: 200.6,
    remainder: 0.4,
  };
  expect(ledgerOf({ ...parts, total: 31 })).toMatchObject({ luck: 4, unplayed: 201, remainder: 1 });
});

const mistake = (cost, chanceCost = 0) => ({ cost, chanceCost, mistake: true });
const shown = (...decisions) => costliest({ decisions }).map(({ cost }) => cost);

test('the five costliest mistakes are shown, and nothing that was no mistake', () => {
  expect(shown(...[2, 9, 3, 7, 4, 8].map((cost) => mistake(cost)))).toEqual([9, 8, 7, 4, 3]);
  expect(shown({ ...mistake(1), mistake: false })).toEqual([]);
});

test('throwing the game away is worse than losing points', () => {
  expect(shown(mistake(30, 0.04), mistake(0, 0.17))).toEqual([0, 30]);
});

test('the best decision is the hard choice that gained most', () => {
  const hard = (round, points, chance) => ({
    round,
    chosen: { keep: [] },
    question: {},
    gain: { points, chance },
  });
  const decisions = [hard(1, 4, 0.01), hard(2, 9, 0.02)];
  expect(bestDecision({ decisions }).round).toBe(2);
  expect(bestDecision({ decisions: [...decisions, hard(3, -2, 0.2)] }).round).toBe(3);
});
