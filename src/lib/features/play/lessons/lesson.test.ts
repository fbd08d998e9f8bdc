import { expect, test } from 'vitest';
import { ALL_HELD } from '$lib/rules/dice/dice';
import { summarise } from '$lib/storage/format/summary';
import { SCRAPS } from '../../../../../tests/support/positions';
import {
  newSample,
  playThese,
  rollThese,
  send,
  type Sample,
} from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { experienceOf } from './experience';
import { lessonFor, type Moment } from './lesson';

const NEWCOMER = { turns: false, columns: false };

function lesson({ game }: Sample, moment: Partial<Moment> = {}, experience = NEWCOMER) {
  const seat = game.seats[0]!;
  const dice = seat.rolls.at(-1)?.dice ?? [];
  return lessonFor({ seat, realDice: false, dice, held: 0, picked: null, ...moment }, experience);
}

const start = newSample(['Ann']);
const rolled = rollThese(start, SCRAPS);
const kept = send(rolled, { type: 'roll', held: 1 });

test('a first pick is explained by what it does, and a 0 is never recommended', () => {
  const picking = (box, column) => lesson(rolled, { picked: { box, column } });
  expect([picking('yahtzee', 3), picking('ones', 1), picking('chance', 1)]).toEqual([
    'scoreNothing',
    'scoreUpper',
    'score',
  ]);
});

test('once a person has kept dice and used a column that multiplies, nothing more is said', () => {
  const second = send(kept, { type: 'score', box: 'chance', column: 2 });
  expect(lesson(second)).toBeNull();
  expect(lesson(rollThese(second, SCRAPS))).toBeNull();
  expect(lesson(rollThese(second, SCRAPS), { picked: { box: 'ones', column: 3 } })).toBeNull();
});

test('what a person has not yet done is said again, for three turns', () => {
  const usedOnlyOnes = send(kept, { type: 'score', box: 'chance', column: 1 });
  expect(lesson(rollThese(usedOnlyOnes, SCRAPS))).toBe('pickColumn');

  const third = playThese(playThese(start, SCRAPS, 'ones'), SCRAPS, 'twos');
  expect(lesson(rollThese(third, SCRAPS))).toBe('keep');
  expect(lesson(rollThese(playThese(third, SCRAPS, 'fours'), SCRAPS))).toBeNull();
});

test('nobody is told to roll when they cannot, or of columns that their card lacks', () => {
  const classic = rollThese(newSample(['Ann'], { rules: 'classic' }), SCRAPS);
  expect(lesson(rolled, { held: ALL_HELD })).toBe('pickColumn');
  expect(lesson(classic, { held: ALL_HELD })).toBe('pick');
});

test('with real dice the quick entry comes first, and again until it has been used', () => {
  const real = newSample(['Ann'], { dice: 'real' });
  const after = (dice) =>
    send(real, {
      type: 'write',
      seat: 0,
      box: 'chance',
      column: 1,
      entry: { points: 18, extra: 0, dice },
    });
  expect(
    [real, after(SCRAPS), after(null)].map((sample) => lesson(sample, { realDice: true })),
  ).toEqual(['enterValue', 'skipDice', null]);
});

test('somebody who knows Classic is told only of the columns', () => {
  const experience = { turns: true, columns: false };
  expect(lesson(start, {}, experience)).toBeNull();
  expect(lesson(rolled, {}, experience)).toBe('pickColumn');
});

test('experience is a box filled in another game, under the same name however typed', () => {
  const { record } = sampleCopy(start);
  const { game, log } = playThese(newSample(['Ann', 'Ben'], { rules: 'classic' }), SCRAPS, 'ones');
  const games = [summarise({ record, game, log })];
  expect(experienceOf('ANN', 'app', games)).toEqual({ turns: true, columns: false });
  expect(experienceOf('Ann', 'real', games)).toEqual(NEWCOMER);
  expect(experienceOf('Ben', 'app', games)).toEqual(NEWCOMER);
});
