import { describe, expect, test } from 'vitest';
import { playSolo } from '../../../tools/arena/play';
import { newSample, playTurns, sampleSeed } from '../../../tools/samples/games';
import { loadSolver } from '../../../tools/strategy-files';
import { cardTotal, cellsOf, emptyCard, sameCell } from '../rules/card/card';
import { boxRule, RULESET_IDS, RULESETS } from '../rules/rulesets';
import { sameMove } from './advice';
import { adviceFor } from './hints/hint';
import { moveAtLevel } from './players/levels';
import { reviewTurns } from './review';

const added = ({ opening, luck, givenAway, remainder, unplayed }) =>
  opening + luck - givenAway + remainder - unplayed;

describe.each(RULESET_IDS)('%s', (rules) => {
  const solve = loadSolver(RULESETS[rules]);
  const naive = (seed, turns) =>
    playTurns(newSample(['Ann'], { rules, seed: sampleSeed(seed) }), turns).game.seats[0];

  test('the split of a game adds up to its total', () => {
    const { card, turns } = naive(1);
    const review = reviewTurns(solve, RULESETS[rules], turns);
    expect(review).toMatchObject({ total: cardTotal(card), unplayed: 0 });
    expect(added(review)).toBeCloseTo(review.total, 6);
    const costs = review.decisions.reduce((sum, { cost }) => sum + cost, 0);
    expect(costs).toBeCloseTo(review.givenAway, 6);
    expect(review.expected).toHaveLength(card.entries.length + 1);
    expect([review.expected[0], review.expected.at(-1)]).toEqual([review.opening, review.total]);
  });

  test.each([0, 4])(
    'after only %i rounds, the rest counts as unplayed, not as bad luck',
    (rounds) => {
      const { card, turns } = naive(1, rounds);
      const review = reviewTurns(solve, RULESETS[rules], turns);
      expect(added(review)).toBeCloseTo(review.total, 6);
      expect(review.unplayed).toBeCloseTo(solve(card).value, 6);
    },
  );

  test('the Expert gives away nothing', () => {
    const { turns } = playSolo(RULESETS[rules], 3, (question) =>
      moveAtLevel(solve, 'expert', question),
    );
    expect(reviewTurns(solve, RULESETS[rules], turns).givenAway).toBe(0);
  });

  test('trying a decision again prices it as the review did', () => {
    const { decisions } = reviewTurns(solve, RULESETS[rules], naive(4).turns);
    // A turn has up to three decisions, so every fourth meets each kind.
    for (const { question, chosen, best, cost } of decisions.filter((_, at) => at % 4 === 0)) {
      const { options } = adviceFor(solve, question);
      const costOf = (move) => options.find((option) => sameMove(option.move, move)).cost;
      expect(costOf(chosen)).toBeCloseTo(cost, 6);
      expect(costOf(best)).toBe(0);
    }
  });
});

describe('a planted blunder is found at its exact cost', () => {
  const solve = loadSolver(RULESETS.triple);
  const turn = (box, column, ...rolls) => {
    const { dice } = rolls.at(-1);
    return {
      box,
      column,
      rolls,
      dice,
      points: boxRule(RULESETS.triple, box).points(dice),
      extra: 0,
    };
  };
  const thrice = (dice) => [0, 0, 0].map((kept) => ({ dice, kept }));

  /** The last decisions of a game that leaves only these turns' cells open. */
  function reviewEnding(...ending) {
    const start = cellsOf(emptyCard(RULESETS.triple))
      .filter((cell) => !ending.some((last) => sameCell(last, cell)))
      .map(({ box, column }) => turn(box, column, { dice: [1, 1, 2, 2, 4], kept: 0 }));
    const review = reviewTurns(solve, RULESETS.triple, [...start, ...ending]);
    return review.decisions.filter(({ round }) => round === start.length + 1);
  }

  const CHANCE = 70 / 3;
  const YAHTZEE = (50 * 2_783_176) / 6 ** 10;

  test('a hold', () => {
    const rolls = [
      { dice: [6, 6, 6, 6, 1], kept: 0 },
      { dice: [6, 6, 6, 2, 1], kept: 0b10111 },
    ];
    const [hold, stop] = reviewEnding(turn('chance', 2, ...rolls));
    // A die with two rolls to come is worth 4.25, and with one 3.5.
    expect(hold).toMatchObject({
      round: 39,
      chosen: { keep: [1, 6, 6, 6] },
      best: { keep: [6, 6, 6, 6] },
    });
    // The kept 1 can still be rolled once, so the cost is a 6 for 4.25, and 4.25 for 3.5.
    expect(hold.losses).toEqual({ holds: expect.closeTo(2 * (1.75 + 0.75), 9), box: 0, column: 0 });
    expect(stop.losses).toEqual({ holds: expect.closeTo(2 * (7 - 3), 9), box: 0, column: 0 });
  });

  test('a column', () => {
    const ending = [1, 3].map((column) => turn('chance', column, ...thrice([6, 6, 6, 6, 5])));
    const last = reviewEnding(...ending).at(-1);
    expect(last.best).toEqual({ box: 'chance', column: 3 });
    expect(last.losses).toEqual({ holds: 0, box: 0, column: expect.closeTo(2 * (29 - CHANCE), 9) });
  });

  test('a box', () => {
    const ending = ['chance', 'yahtzee'].map((box) => turn(box, 1, ...thrice([1, 1, 1, 1, 2])));
    const last = reviewEnding(...ending).at(-1);
    expect(last.best).toEqual({ box: 'yahtzee', column: 1 });
    expect(last.losses).toEqual({
      holds: 0,
      box: expect.closeTo(CHANCE - 6 - YAHTZEE, 9),
      column: 0,
    });
  });
});

test('turns played with real dice are refused by name', () => {
  const turns = [{ box: 'chance', column: 1, points: 20, extra: 0, dice: null, rolls: [] }];
  expect(() => reviewTurns(loadSolver(RULESETS.classic), RULESETS.classic, turns)).toThrow(
    'app dice',
  );
});
