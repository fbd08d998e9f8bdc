import { expect, test } from 'vitest';
import { dayBefore } from './calendar';
import { dailySeed, dayOfSeed } from './daily-seed';
import { rollDice } from '$lib/rules/dice/generator';

test('the dice of 14 March 2027 never change', () => {
  const seed = dailySeed('2027-03-14');
  const dice = (round, roll) => rollDice(seed, { seat: 0, round, roll }).join('');
  expect(seed).toBe('da11da11da11da11da11da1120270314');
  expect([dice(0, 0), dice(0, 1), dice(1, 0), dice(38, 2)]).toEqual([
    '21135',
    '15236',
    '35242',
    '54332',
  ]);
});

test('every day from 1999 to 2101 follows the one before, and is named by its seed', () => {
  const day = (time) => new Date(time).toISOString().slice(0, 10);
  const wrong = [];
  for (let time = Date.UTC(1999, 0); time < Date.UTC(2102, 0); time += 86_400_000) {
    const [today, yesterday] = [day(time), day(time - 86_400_000)];
    if (dayBefore(today) !== yesterday || dayOfSeed(dailySeed(today)) !== today) wrong.push(today);
  }
  expect(wrong).toEqual([]);
});

test.each([
  '0123456789abcdef0123456720270314',
  dailySeed('2027-02-29'),
  dailySeed('2027-13-01'),
  dailySeed('2027-01-00'),
  dailySeed('2027-0a-01'),
])('%s is the seed of no day', (seed) => expect(dayOfSeed(seed)).toBeNull());
