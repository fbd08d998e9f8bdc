import { expect, test } from 'vitest';
import { turningPointOf } from './turning-point';

const chances = (bens) => [{ chance: 1 - bens }, { chance: bens }];
const forecast = (...bens) => ({
  opening: chances(0.5),
  turns: bens.map((chance, at) => ({ seat: at % 2, chances: chances(chance) })),
});

test('the turning point is the winner’s greatest rise, even on a rival’s turn', () => {
  expect(turningPointOf(forecast(0.05, 0.3, 0.7, 1))).toMatchObject({
    at: 2,
    winner: 1,
    turn: { seat: 0 },
    before: { chance: 0.3 },
    after: { chance: 0.7 },
  });
});

test('a game without turns has no turning point', () => {
  expect(turningPointOf(forecast())).toBeNull();
});
