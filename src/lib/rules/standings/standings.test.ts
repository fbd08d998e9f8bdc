import { expect, test } from 'vitest';
import { newSample, playThese, playTurns, send } from '../../../../tools/samples/games';
import { diceOf } from '../../../../tools/samples/rolls';
import { cellsOf } from '../card/card';
import { isHighScoreCandidate, standings, winners } from './standings';

const NAMES = ['Ann', 'Ben', 'Cat', 'Dev'];

/** A game of one round, in which each player writes their dice in Chance. */
const oneRound = (...rolls: string[]) =>
  rolls.reduce(
    (sample, dice) => playThese(sample, diceOf(dice), 'chance'),
    send(newSample(NAMES.slice(0, rolls.length)), { type: 'finish-early' }),
  );
const winning = ({ game }) => winners(game).map(({ name }) => name);
const candidates = ({ game }) => game.seats.map((seat) => isHighScoreCandidate(game, seat));

test('all who tie for the highest total win', () => {
  expect(winning(oneRound('11112', '66665'))).toEqual(['Ben']);
  expect(winning(oneRound('66665', '11112', '56666'))).toEqual(['Ann', 'Cat']);
  expect(winning(oneRound('66665', '66656', '56666'))).toEqual(['Ann', 'Ben', 'Cat']);
});

test('equal totals share a rank, and the next rank is skipped', () => {
  expect(standings(oneRound('11112', '33334', '66665', '43333').game)).toMatchObject([
    { seat: 2, name: 'Cat', total: 29, rank: 1 },
    { seat: 1, name: 'Ben', total: 16, rank: 2 },
    { seat: 3, name: 'Dev', total: 16, rank: 2 },
    { seat: 0, name: 'Ann', total: 6, rank: 4 },
  ]);
});

test('the extra bonus of the very last move counts before the winner is named', () => {
  let sample = newSample(['Ann', 'Ben']);
  const both = (ann: string, ben: string, box, column) => {
    sample = playThese(playThese(sample, diceOf(ann), box, column), diceOf(ben), box, column);
  };
  both('66666', '66666', 'yahtzee', 1);
  both('12346', '12246', 'small-straight', 3);
  for (const { box, column } of cellsOf(sample.game.seats[0].card)) {
    if (['yahtzee 1', 'small-straight 3', 'chance 1', 'sixes 1'].includes(`${box} ${column}`))
      continue;
    both('12246', '12246', box, column);
  }
  both('12244', '12246', 'sixes', 1);
  sample = playThese(sample, diceOf('11112'), 'chance');
  const [leader, trailer] = standings(sample.game);
  expect([leader.name, leader.total - trailer.total]).toEqual(['Ann', 90]);
  expect(winning(sample)).toEqual([]);

  expect(winning(playThese(sample, diceOf('66666'), 'chance'))).toEqual(['Ben']);
});

test('a player who left keeps their total, but has no rank and cannot win', () => {
  const started = playThese(newSample(['Ann', 'Ben']), diceOf('66666'), 'yahtzee');
  const left = send(send(started, { type: 'leave', seat: 0 }), { type: 'finish-early' });
  const ended = playThese(left, diceOf('11112'), 'chance');
  expect(standings(ended.game)).toMatchObject([
    { name: 'Ben', total: 6, rank: 1 },
    { name: 'Ann', total: 50, rank: null },
  ]);
  expect(winning(ended)).toEqual(['Ben']);
});

test('every person who fills a card may enter the high scores; a computer may not', () => {
  const players = [null, 'easy', null].map((level, at) => ({ name: NAMES[at], level }));
  const nearly = playTurns(newSample([], { rules: 'classic', players }), 38);
  expect(candidates(nearly)).toEqual([false, false, false]);
  const ended = playTurns(nearly);
  expect(candidates(ended)).toEqual([true, false, true]);
  expect(candidates(send(ended, { type: 'undo' }))).toEqual([false, false, false]);
});

test('no high score comes from leaving, finishing early or dice played before', () => {
  const nearly = playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 25);
  expect(candidates(playTurns(send(nearly, { type: 'leave', seat: 0 })))).toEqual([false, true]);
  expect(candidates(oneRound('66666'))).toEqual([false]);
  const challenge = { date: null, rival: null, practice: true };
  expect(candidates(playTurns(newSample(['Ann'], { challenge })))).toEqual([false]);
});
