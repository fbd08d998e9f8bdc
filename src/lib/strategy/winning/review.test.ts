import { expect, test } from 'vitest';
import { oneShort } from '../../../../tests/support/last-turn';
import { newSample, playTurn, playTurns, send } from '../../../../tools/samples/games';
import { loadForecaster } from '../../../../tools/strategy-files';
import { holdFor } from '../../rules/dice/dice';
import { RULESETS } from '../../rules/rulesets';
import { winners } from '../../rules/standings/standings';
import { reviewTurns } from '../review';
import { adviceToWin } from './hint';
import { historyOf, questionIn } from './situation';
import { reviewHistory } from './review';

const forecaster = loadForecaster(RULESETS.classic);
const reviewOf = ({ setup, log }) => reviewHistory(forecaster, historyOf(setup, log));
const SCORE = { type: 'score', box: 'chance', column: 1 };
const start = () => newSample(['Ann', 'Ben', 'Cleo'], { rules: 'classic' });

test('a review follows the chances to the winner, and prices decisions as the review in points does', () => {
  const sample = playTurns(start());
  const { turns } = reviewOf(sample);
  expect(turns[0].before).toEqual(Array(3).fill(expect.closeTo(1 / 3, 2)));
  expect(turns).toHaveLength(39);
  expect(turns.at(-1).after[winners(sample.game)[0].seat]).toBe(1);
  sample.game.seats.forEach((played, seat) => {
    const own = turns.filter((turn) => turn.seat === seat).flatMap(({ decisions }) => decisions);
    const { decisions } = reviewTurns(forecaster.solve, RULESETS.classic, played.turns);
    expect(own.map(({ cost }) => cost)).toEqual(
      decisions.map(({ cost }) => expect.closeTo(cost, 6)),
    );
  });
});

test('stopping on a certain loss is a mistake that costs no points', () => {
  const [stop] = reviewOf(send(oneShort(), SCORE)).turns.at(-1).decisions;
  expect(stop).toMatchObject({ cost: 0, chance: 0, mistake: true });
  expect(stop.chanceCost).toBeGreaterThan(0.1);
});

test('a right gamble costs points, and is no mistake', () => {
  const [sample, dice] = [oneShort(), [5, 5, 5, 5, 6]];
  const [{ move }] = adviceToWin(
    forecaster,
    questionIn(sample.game, 1, { dice, rollsLeft: 2 }),
  ).options;
  const rolled = send(sample, { type: 'roll', held: holdFor(dice, move.keep) });
  const [gamble] = reviewOf(send(rolled, SCORE)).turns.at(-1).decisions;
  expect(gamble).toMatchObject({ chanceCost: 0, mistake: false });
  expect(gamble.cost).toBeGreaterThan(0);
});

test('an undone turn is left out, and a player counts as a rival until they leave', () => {
  let sample = send(playTurns(start(), 4), { type: 'undo' });
  sample = send(sample, SCORE);
  sample = playTurn(send(sample, { type: 'leave', seat: 1 }));
  const { turns } = reviewOf(sample);
  expect(turns.map(({ seat }) => seat)).toEqual([0, 1, 2, 0, 2]);
  expect(turns.map(({ decisions }) => decisions[0].question.rivals.length)).toEqual([
    2, 2, 2, 2, 1,
  ]);
});

test('stopping settles a game, but the last turn is not given the credit', () => {
  const sample = playTurns(start(), 9);
  const { turns, closing } = reviewOf(send(sample, { type: 'finish-early' }));
  expect(turns).toEqual(reviewOf(sample).turns);
  expect(Math.max(...turns.at(-1).after)).toBeLessThan(0.9);
  expect(closing.toSorted()).toEqual([0, 0, 1]);
});

test('a joiner who was removed is no part of the history, unless Undo brought them back', () => {
  const entry = { points: 20, extra: 0, dice: null };
  const removed = [
    { type: 'join', name: 'Ben' },
    { type: 'join', name: 'Cleo' },
    { type: 'write', seat: 2, box: 'chance', column: 1, entry },
    { type: 'remove', seat: 1 },
  ].reduce(send, newSample(['Ann'], { rules: 'classic', dice: 'real' }));
  const turnsOf = ({ setup, log }) => historyOf(setup, log).turns;
  expect(turnsOf(removed)).toMatchObject([{ seat: 1, before: { playing: [0, 1] } }]);
  expect(turnsOf(send(removed, { type: 'undo' }))).toMatchObject([
    { seat: 2, before: { playing: [0, 1, 2] } },
  ]);
});
