import { describe, expect, test } from 'vitest';
import { playSolo } from '../../../../tools/arena/play';
import { loadSolver } from '../../../../tools/strategy-files';
import { cardTotal, emptyCard } from '../../rules/card/card';
import { boxRule, RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { facesOf, FIRST_ROLL, SETS } from '../solver/dice-sets';
import { dearestSlipAt, moveAtLevel } from './levels';
import { reviewTurns } from '../review';

describe.each(RULESET_IDS)('%s', (rules) => {
  test.each(['easy', 'medium'])('%s slips often, but never dearly', (level) => {
    const solve = loadSolver(RULESETS[rules]);
    const costs = [1, 2].flatMap((seed) => {
      const { turns } = playSolo(RULESETS[rules], seed, (question) =>
        moveAtLevel(solve, level, question),
      );
      return reviewTurns(solve, RULESETS[rules], turns).decisions.map(({ cost }) => cost);
    });
    expect(costs.filter((cost) => cost > 0).length).toBeGreaterThan(costs.length / 10);
    expect(Math.max(...costs)).toBeLessThanOrEqual(dearestSlipAt(level, RULESETS[rules]));
  });
});

test('a computer replays a game move for move', () => {
  const play = (solve) =>
    playSolo(RULESETS.triple, 7, (question) => moveAtLevel(solve, 'easy', question));
  const solve = loadSolver(RULESETS.triple);
  const first = play(solve);
  expect(play(solve)).toEqual(first);
  expect(play(loadSolver(RULESETS.triple))).toEqual(first);
});

test('a computer slips on the same dice as it did in the first release', () => {
  const solve = loadSolver(RULESETS.triple);
  const { card } = playSolo(RULESETS.triple, 7, (question) => moveAtLevel(solve, 'easy', question));
  expect(cardTotal(card)).toBe(1369);
});

test('Easy never overlooks a Yahtzee or a large straight, nor splits four of a kind', () => {
  const solve = loadSolver(RULESETS.triple);
  for (let roll = FIRST_ROLL; roll < SETS.length; roll++) {
    const dice = facesOf(roll);
    const fits = (box) => boxRule(RULESETS.triple, box).points(dice) > 0;
    const made = ['yahtzee', 'large-straight'].find(fits);
    for (const rollsLeft of [1, 2]) {
      const move = moveAtLevel(solve, 'easy', {
        card: emptyCard(RULESETS.triple),
        dice,
        rollsLeft,
      });
      if (made) expect(move.box).toBe(made);
      else if (fits('four-of-a-kind')) expect(move.keep).toEqual(Array(4).fill(dice[2]));
    }
  }
});
