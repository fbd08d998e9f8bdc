import { expect, test } from 'vitest';
import { turningPointOf } from './turning-point';

const chances = (bens) => [1 - bens, bens];

/** Ben wins. Each turn is his chance before it and after it. */
const forecast = (...turns) => ({
  turns: turns.map(([before, after], at) => ({
    seat: at % 2,
    before: chances(before),
    after: chances(after),
  })),
  closing: chances(1),
});

test('the turning point is the winner’s greatest rise, even on a rival’s turn', () => {
  expect(turningPointOf(forecast([0.5, 0.05], [0.05, 0.3], [0.3, 0.7], [0.7, 1]))).toMatchObject({
    at: 2,
    winner: 1,
    turn: { seat: 0 },
    before: 0.3,
    after: 0.7,
  });
});

test('a game that was decided by stopping has no turning point', () => {
  expect(turningPointOf(forecast([0.5, 0.4], [0.4, 0.45]))).toBeNull();
  expect(turningPointOf(forecast([0.5, 0.4], [0.95, 1]))).toBeNull();
  expect(turningPointOf(forecast())).toBeNull();
});

test('a game that was stopped once it was all but won keeps its turning point', () => {
  expect(turningPointOf(forecast([0.5, 0.4], [0.4, 0.9]))).toMatchObject({ at: 1, after: 0.9 });
});
