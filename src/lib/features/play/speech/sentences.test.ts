import { expect, test } from 'vitest';
import {
  newSample,
  playThese,
  replay,
  rollThese,
  send,
  type Sample,
} from '../../../../../tools/samples/games';
import { momentOf } from '../celebrations/feedback';
import { changeSentence, holdSentence } from './sentences';

const lastChange = ({ setup, log, game }: Sample) => ({
  before: replay(setup, log.slice(0, -1)),
  event: log.at(-1)!,
  after: game,
});
const said = (sample: Sample) => changeSentence(lastChange(sample));
const pair = newSample(['Ann', 'Ben']);

test('a roll is spoken with the best of three different boxes', () => {
  expect(said(rollThese(pair, [5, 3, 5, 5, 3]))).toBe(
    'Ann, roll 1 of 3: 5, 3, 5, 5, 3. Most points: Full house ×3, 75; Three of a kind ×3, 63; Chance ×3, 63.',
  );
});

test('an identical roll does not sound like the one before', () => {
  const first = rollThese(pair, [1, 2, 3, 4, 6]);
  expect(said(rollThese(first, [1, 2, 3, 4, 6]))).toMatch(/^Ann, roll 2 of 3: 1, 2, 3, 4, 6\./);
});

test('a hold names every die that is held', () => {
  expect(holdSentence([5, 3, 5, 6, 3], 0b01001)).toBe('Holding 5, 6.');
  expect(holdSentence([5, 3, 5, 6, 3], 0b11001, true)).toBe('Holding 3, 5, 6.');
  expect(holdSentence([5, 3, 5, 6, 3], 0)).toBe('Holding none.');
});

test('a score is spoken and cheered with its bonuses, and its undoing is spoken', () => {
  let sample = playThese(newSample(['Ann']), [1, 1, 1, 1, 1], 'yahtzee', 2);
  sample = playThese(sample, [6, 6, 6, 6, 1], 'sixes', 2);
  sample = playThese(sample, [5, 5, 5, 5, 1], 'fives', 2);
  expect(momentOf(lastChange(sample))).toEqual({ sound: 'score' });
  expect(momentOf(lastChange(rollThese(sample, [4, 4, 4, 4, 4])))?.cheer).toBe('Yahtzee!');
  sample = playThese(sample, [4, 4, 4, 4, 4], 'fours', 2);
  expect(said(sample)).toBe(
    'Ann scores 40 in Fours ×2, and 100 extra. Upper bonus, 70. Total 398. Ann to play, round 5.',
  );
  expect(momentOf(lastChange(sample))?.cheer).toBe('Bonus +170');
  expect(said(send(sample, { type: 'undo' }))).toBe(
    'Took back Ann’s Fours ×2. Ann to play, round 4.',
  );
});

test('an early last round is announced, with what it takes', () => {
  const first = playThese(pair, [6, 6, 6, 1, 2], 'sixes');
  expect(said(send(first, { type: 'finish-early' }))).toBe(
    'Ben to play, round 1. This is the last round. Needs 19 or more this turn to win.',
  );
});

test('the last score names the winner', () => {
  const last = playThese(send(pair, { type: 'finish-early' }), [1, 2, 3, 4, 5], 'ones');
  const over = playThese(last, [1, 2, 3, 4, 5], 'fives');
  expect(said(over)).toBe('Ben scores 5 in Fives ×1. Total 5. Ben wins, with 5.');
  expect(momentOf(lastChange(over))?.sound).toBe('win');
});
