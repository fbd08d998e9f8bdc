import { expect, test } from 'vitest';
import { playSolo } from '../../../../tools/arena/play';
import { HOUSE_SAMPLES } from '../../../../tools/samples/house-rules';
import { cardOf } from '../../../../tools/samples/positions';
import { lossInGame } from '../../../../tools/solve/loss';
import { loadSolver, loadTurnSolver } from '../../../../tools/strategy-files';
import { emptyCard } from '../../rules/card/card';
import { sum } from '../../rules/dice/dice';
import { rulesFor } from '../../rules/house';
import { adviceFor } from '../hints/hint';
import { moveAtLevel } from '../players/levels';
import { seededRandom } from '../random';
import { reviewTurns } from '../review';
import { exactValuer } from '../solver/exact';
import { positionOf } from '../solver/position';
import { gradeOf } from '../teaching/grade';

// The optima are a separate solver's.

test.each([
  ['classic', { order: 'down' }, 130.1811],
  ['yatzy', { order: 'down' }, 122.5585],
  ['yatzy', { order: 'down', bonusAt: 42 }, 150.2168],
])('%s with %j is exact from the first turn', (id, house, optimum) => {
  const card = emptyCard(rulesFor({ rules: id, house }));
  const solve = loadSolver(card.rules);
  expect(solve(card).value).toBeCloseTo(optimum, 4);
  expect(adviceFor(solve, { card, dice: [1, 2, 3, 4, 5], rollsLeft: 2 }).exact).toBe(true);
});

test.each([
  [{ fiveAlikeIsFullHouse: true }, 245.9047],
  [{ bonus: 50 }, 256.8554],
  [{ bonusAt: 60 }, 251.1388],
])('Classic with %j expects within a point of its optimum', (house, optimum) => {
  const rules = rulesFor({ rules: 'classic', house });
  expect(Math.abs(loadSolver(rules)(emptyCard(rules)).value - optimum)).toBeLessThan(1);
});

const LATE = { ones: 2, 'three-of-a-kind': 20, 'full-house': 25, 'small-straight': 30 };

test.each([{ bonusAt: 35 }, { bonus: 70 }, { bonus: 0 }, { secondFive: 'any-box' }])(
  'in the last nine turns of Classic with %j the Expert loses under half a point',
  (house) => {
    const rules = rulesFor({ rules: 'classic', house });
    const [solveTurn, random] = [loadTurnSolver(rules), seededRandom(1)];
    const valuers = { estimate: loadSolver(rules).estimate, exact: exactValuer(solveTurn) };
    const start = positionOf(cardOf(rules, ({ box }) => LATE[box] ?? null));
    const losses = Array.from({ length: 40 }, () => lossInGame(solveTurn, valuers, start, random));
    expect(sum(losses) / 40).toBeLessThan(0.5);
  },
);

test.each([
  ['down', 1225],
  ['across', 1625],
])('in Triple filled %s the Expert scores what it expects, over %i', (order, least) => {
  const rules = rulesFor({ rules: 'triple', house: { order } });
  const solve = loadSolver(rules);
  const totals = Array.from({ length: 12 }, (_, seed) => {
    const { turns } = playSolo(rules, seed, (question) => moveAtLevel(solve, 'expert', question));
    const { total, luck } = reviewTurns(solve, rules, turns);
    return total - luck;
  });
  expect(sum(totals) / 12).toBeGreaterThan(least);
  expect(Math.abs(sum(totals) / 12 - solve(emptyCard(rules)).value)).toBeLessThan(25);
});

test.each(HOUSE_SAMPLES)('under $key Easy plays legally, and its review adds up', (rules) => {
  const solve = loadSolver(rules);
  const { turns } = playSolo(rules, 1, (question) => moveAtLevel(solve, 'easy', question));
  const { total, opening, luck, givenAway, remainder } = reviewTurns(solve, rules, turns);
  expect(givenAway).toBeGreaterThan(0);
  expect(opening + luck - givenAway + remainder).toBeCloseTo(total, 6);
});

test('a game under house rules is graded against the best play under them', () => {
  const rules = rulesFor({ rules: 'classic', house: { order: 'down' } });
  const solve = loadSolver(rules);
  const { turns } = playSolo(rules, 1, (question) => moveAtLevel(solve, 'expert', question));
  const grade = gradeOf(rules, reviewTurns(solve, rules, turns));
  expect(grade).toEqual({ level: 'expert', average: expect.closeTo(130.1811, 3) });
});
