import { expect, test } from 'vitest';
import {
  newSample,
  playThese,
  playTurn,
  playTurns,
  rollThese,
  send,
} from '../../../../tools/samples/games';
import { cardTotal } from '../card/card';
import { isOver } from '../game/game';
import { bestTurn, breathAfter, latestTurn, seatAfter } from './so-far';

/** For each breath of a whole game, the turns played by then and the round that it follows. */
function breaths(start) {
  const found = [];
  for (let sample = start, turns = 0; !isOver(sample.game); sample = playTurn(sample), turns++) {
    if (breathAfter(sample.game)) found.push([turns, breathAfter(sample.game)]);
  }
  return found;
}

test('Triple takes a breath after rounds 13 and 26, and a one-column game takes none', () => {
  expect(breaths(newSample(['Ann', 'Ben'])).join(' ')).toBe('26,13 52,26');
  expect(breaths(newSample(['Ann'], { rules: 'classic' }))).toEqual([]);
});

test('a breath waits for the first person, and ends with their roll', () => {
  const players = [
    { name: 'Bot', level: 'easy' },
    { name: 'Ann', level: null },
  ];
  expect(breaths(newSample([], { players })).join(' ')).toBe('27,13 53,26');
  const rolled = rollThese(playTurns(newSample(['Ann']), 13), [1, 2, 3, 4, 6]);
  expect(breathAfter(rolled.game)).toBeNull();
});

test('a card can be taken back to any round, bonus and all', () => {
  const [final] = playTurns(newSample(['Ann'])).game.seats;
  for (const rounds of [0, 13, 38, 39]) {
    const [then] = playTurns(newSample(['Ann']), rounds).game.seats;
    expect(cardTotal(seatAfter(final, rounds).card)).toBe(cardTotal(then.card));
  }
});

test('the best turn is the one worth most once multiplied, and the earlier of equals', () => {
  let sample = playThese(newSample(['Ann', 'Ben']), [1, 2, 3, 4, 6], 'yahtzee');
  expect(bestTurn(sample.game.seats)).toBeUndefined();
  sample = playThese(sample, [1, 2, 3, 4, 6], 'small-straight', 2);
  sample = playThese(sample, [5, 5, 5, 5, 1], 'fives', 3);
  sample = playThese(sample, [2, 3, 4, 5, 6], 'large-straight');
  expect(bestTurn(sample.game.seats)).toMatchObject({ seat: 1, box: 'small-straight' });
});

test('the latest turn follows a correction', () => {
  const cell = { box: 'fours', column: 1 };
  const entry = (points) => ({ points, extra: 0, dice: null });
  const start = newSample(['Ann'], { dice: 'real' });
  const written = send(start, { type: 'write', seat: 0, ...cell, entry: entry(8) });
  const latestWith = (entry) =>
    latestTurn(
      send(written, { type: 'correct', seat: 0, edits: [{ ...cell, entry }] }).game.seats[0],
    );
  expect(latestWith(entry(12))).toMatchObject({ ...cell, points: 12 });
  expect(latestWith(null)).toBeUndefined();
});
