import { describe, expect, test } from 'vitest';
import { oneShort } from '../../../../tests/support/last-turn';
import { playSolo } from '../../../../tools/arena/play';
import { newSample, playTurns, send } from '../../../../tools/samples/games';
import { loadForecaster } from '../../../../tools/strategy-files';
import { emptyCard } from '../../rules/card/card';
import { RULESETS } from '../../rules/rulesets';
import { holdFor } from '../../rules/dice/dice';
import { moveAtLevel } from '../players/levels';
import { reviewTurns } from '../review';
import { choicesFor } from '../solver/choices';
import { adviceToWin } from '../winning/hint';
import { historyOf, questionIn } from '../winning/situation';
import { seatDecisions } from '../winning/review';
import { gradeOf } from './grade';
import { habitOf } from './habits';
import { gainOfHardChoice } from './hard-choice';
import { judgedReview } from './judged-review';

const forecaster = loadForecaster(RULESETS.classic);
const { solve } = forecaster;
const SCORE = { type: 'score', box: 'chance', column: 1 };
const cell = (box, column = 1) => ({ box, column });

const judged = ({ setup, log, game }, seat) =>
  judgedReview(
    reviewTurns(solve, RULESETS.classic, game.seats[seat].turns),
    seatDecisions(forecaster, historyOf(setup, log), seat),
  );
const addedUp = ({ opening, luck, givenAway, gambled, remainder, unplayed }) =>
  opening + luck - givenAway - gambled + remainder - unplayed;

describe('with rivals', () => {
  test('a right gamble is a hard choice made well, and gives nothing away', () => {
    const [sample, dice] = [oneShort(), [5, 5, 5, 5, 6]];
    const question = questionIn(sample.game, 1, { dice, rollsLeft: 2 });
    const [{ move, cost }] = adviceToWin(forecaster, question).options;
    const rolled = send(sample, { type: 'roll', held: holdFor(dice, move.keep) });
    const review = judged(send(rolled, SCORE), 1);
    const gamble = review.decisions.at(-2);
    expect(gamble).toMatchObject({ mistake: false, cost: 0, losses: { holds: 0 } });
    expect(cost).toBeGreaterThan(0.5);
    expect(gamble.gain.chance).toBeGreaterThan(0.1);
    expect(review.gambled).toBeGreaterThanOrEqual(cost - 1e-6);
    expect(addedUp(review)).toBeCloseTo(review.total, 0);
  });

  test('stopping on a certain loss is a mistake, though it costs no points', () => {
    const stop = judged(send(oneShort(), SCORE), 1).decisions.at(-1);
    expect([stop.mistake, stop.cost, habitOf(stop)]).toEqual([true, 0, 'stopsEarly']);
  });

  test('a game that was finished early still adds up', () => {
    const start = playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 3);
    const review = judged(playTurns(send(start, { type: 'finish-early' })), 1);
    expect(addedUp(review)).toBeCloseTo(review.total, 0);
    expect(gradeOf(RULESETS.classic, review)).toBeNull();
  });
});

test.each(['easy', 'medium', 'expert'])('most games by %s are graded as its own', (level) => {
  const grades = Array.from({ length: 15 }, (_, seed) => {
    const { turns } = playSolo(RULESETS.classic, seed, (question) =>
      moveAtLevel(solve, level, question),
    );
    return gradeOf(RULESETS.classic, reviewTurns(solve, RULESETS.classic, turns)).level;
  });
  expect(grades.filter((grade) => grade === level).length).toBeGreaterThan(9);
});

test.each([
  ['writing a Yahtzee', [6, 6, 6, 6, 6], 2, false],
  ['holding three of a kind', [1, 2, 5, 5, 5], 2, false],
  ['holding four in a row', [2, 3, 4, 5, 5], 1, false],
  ['taking 2 in Ones over 15 in Chance', [1, 1, 3, 4, 6], 0, true],
])('whether %s is a hard choice', (_, dice, rollsLeft, hard) => {
  const question = { card: emptyCard(RULESETS.classic), dice, rollsLeft };
  const choices = choicesFor(solve(question.card), dice, rollsLeft);
  expect(!!gainOfHardChoice(question, choices, choices[0].move)).toBe(hard);
  expect(gainOfHardChoice(question, choices, choices[1].move)).toBeNull();
});

test.each([
  ['rollsOn', [1, 2, 3, 4, 5], { keep: [5] }, cell('large-straight')],
  ['chasesStraights', [1, 2, 3, 6, 6], { keep: [1, 2, 3] }, { keep: [6, 6] }],
  ['missesStraights', [2, 3, 4, 5, 5], { keep: [5, 5] }, { keep: [2, 3, 4, 5] }],
  ['keepsTooMany', [1, 1, 3, 6, 6], { keep: [1, 1, 6, 6] }, { keep: [6, 6] }],
  ['keepsTooFew', [1, 2, 6, 6, 6], { keep: [] }, { keep: [6, 6, 6] }],
  ['keepsWrongDice', [1, 1, 3, 6, 6], { keep: [1, 1] }, { keep: [6, 6] }],
  ['columnTooHigh', [1, 2, 2, 4, 6], cell('ones', 3), cell('ones')],
  ['columnTooLow', [6, 6, 6, 6, 6], cell('yahtzee'), cell('yahtzee', 3)],
  ['spendsChance', [1, 1, 3, 4, 6], cell('chance'), cell('ones')],
  ['wrongZero', [1, 1, 3, 4, 6], cell('large-straight'), cell('ones')],
  ['fillsUpperShort', [1, 1, 3, 4, 6], cell('sixes'), cell('ones')],
  ['passesUpperBy', [1, 4, 4, 4, 4], cell('four-of-a-kind'), cell('fours')],
  ['wrongBox', [2, 2, 3, 3, 3], cell('three-of-a-kind'), cell('full-house')],
])('a mistake is known as %s', (habit, dice, chosen, best) => {
  expect(habitOf({ question: { card: emptyCard(RULESETS.triple), dice }, chosen, best })).toBe(
    habit,
  );
});
