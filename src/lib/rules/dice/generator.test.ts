import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { sampleSeed } from '../../../../tools/samples/games';
import { ALL_ROLLS, diceOf } from '../../../../tools/samples/rolls';
import type { Dice } from './dice';
import { facesFrom, rollDice, streamBlock } from './generator';

const SEED = '0123456789abcdeffedcba9876543210';
const FIRST = { seat: 0, round: 0, roll: 0 };

function tally(outcomes: readonly string[]) {
  const counts = new Map<string, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return counts;
}

/** Chi-squared against equally likely cases, in standard deviations (Wilson and Hilferty). */
function surprise(outcomes: readonly string[], cases: readonly string[]) {
  const [seen, ways] = [tally(outcomes), tally(cases)];
  let chiSquared = 0;
  for (const [outcome, count] of ways) {
    const expected = (outcomes.length * count) / cases.length;
    chiSquared += ((seen.get(outcome) ?? 0) - expected) ** 2 / expected;
  }
  const variance = 2 / (9 * (ways.size - 1));
  return Math.abs(Math.cbrt(chiSquared / (ways.size - 1)) - 1 + variance) / Math.sqrt(variance);
}

/** Fair dice stay under this in all but one trial of 16,000; too even a spread fails too. */
const LIMIT = 4;

/** Consecutive seeds and keys, which is the hardest case for the mixing. */
const placeAt = (n: number) => ({
  game: Math.floor(n / 936),
  seat: n % 8,
  round: Math.floor(n / 8) % 39,
  roll: Math.floor(n / 312) % 3,
});
const rollAt = (place) => rollDice(sampleSeed(place.game), place);
const PAIRS = ALL_ROLLS.slice(0, 36).map((dice) => `${dice[3]}${dice[4]}`);

describe('the dice are fair', () => {
  const rolls = Array.from({ length: 100_000 }, (_, n) => rollAt(placeAt(n)));
  const combination = (dice: Dice) => [...dice].sort().join('');

  test.each([0, 1, 2, 3, 4])('die %i shows each face equally often', (place) => {
    const faces = rolls.map((dice) => `${dice[place]}`);
    expect(surprise(faces, [...'123456'])).toBeLessThan(LIMIT);
  });

  test('each of the 252 combinations comes as often as it should', () => {
    expect(tally(rolls.map(combination)).size).toBe(252);
    expect(surprise(rolls.map(combination), ALL_ROLLS.map(combination))).toBeLessThan(LIMIT);
  });

  test('the dice of one roll are independent', () => {
    expect(surprise(rolls.map(String), ALL_ROLLS.map(String))).toBeLessThan(LIMIT);
  });

  test.each(['roll', 'round', 'seat', 'game'])('a %s says nothing about the next', (counter) => {
    // Even places only, so that no roll is in two pairs.
    const places = Array.from({ length: 20_000 }, (_, n) => placeAt(n)).filter(
      (place) => place[counter] % 2 === 0,
    );
    const pairs = places.map((place) => [
      rollAt(place),
      rollAt({ ...place, [counter]: place[counter] + 1 }),
    ]);
    // Every die against every die, which also catches a stream that is merely shifted.
    for (let a = 0; a < 5; a++) {
      for (let b = 0; b < 5; b++) {
        const faces = pairs.map(([one, next]) => `${one[a]}${next[b]}`);
        expect(surprise(faces, PAIRS), `dice ${a} and ${b}`).toBeLessThan(LIMIT);
      }
    }
  });

  test('these tests would notice a die that turned one 6 in twenty into a 1', () => {
    const loaded = rolls.map(([face], n) => `${face === 6 && n % 20 === 0 ? 1 : face}`);
    expect(surprise(loaded, [...'123456'])).toBeGreaterThan(LIMIT);
  });
});

test('the stream is ChaCha20, as OpenSSL computes it', () => {
  const bytes = (words: number[]) => Buffer.from(Uint32Array.from(words).buffer);
  const key = [0x01234567, 0x89abcdef, 0xfedcba98, 0x76543210];
  const cipher = createCipheriv('chacha20', bytes([...key, ...key]), bytes([1, 7, 38, 2]));
  expect(bytes(streamBlock(SEED, { seat: 7, round: 38, roll: 2 }, 1))).toEqual(
    cipher.update(Buffer.alloc(64)),
  );
});

test('a seed gives the same dice in every release, or challenge links would break', () => {
  const keys = [FIRST, { ...FIRST, roll: 1 }, { ...FIRST, round: 1 }, { ...FIRST, seat: 1 }];
  expect(keys.map((key) => rollDice(SEED, key).join(''))).toEqual([
    '61435',
    '15526',
    '45364',
    '43113',
  ]);
});

test('held dice stay in their places, and the others take the first faces of the stream', () => {
  const [a, b, c] = rollDice(SEED, FIRST);
  expect(rollDice(SEED, FIRST, diceOf('12345'), 0b01010)).toEqual([a, 2, b, 4, c]);
});

test('the largest values of the generator give no 7, and favour no face', () => {
  const top = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((below) => 2 ** 32 - below);
  expect(facesFrom(() => top, 6)).toEqual([6, 5, 4, 3, 2, 1]);
});

test('a block of unusable words is followed by the next block', () => {
  const block = (counter: number) => (counter === 0 ? Array(16).fill(2 ** 32 - 1) : [counter]);
  expect(facesFrom(block, 3)).toEqual([2, 3, 4]);
});
