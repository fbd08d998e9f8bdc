import { expect, test } from 'vitest';
import { KNOWN_RESULTS } from '../../../../tests/support/results';
import { newSample, playThese, sampleSeed, send } from '../../../../tools/samples/games';
import { sampleCopy } from '../../../../tools/samples/records';
import { sum } from '$lib/rules/dice/dice';
import { seededRandom } from '$lib/strategy/random';
import { faceCountsOf, facesRolled } from './fairness';

const history = (...samples) => samples.map((sample) => sampleCopy(sample).summary).reverse();

test('people and computers are counted apart, and held dice only once', () => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Bot', level: 'easy' },
  ];
  const first = playThese(newSample([], { players }), [1, 1, 2, 3, 6], 'ones');
  const game = send(send(first, { type: 'roll', held: 0 }), { type: 'roll', held: 0b111 });
  const { people, computers } = facesRolled(history(game, ...KNOWN_RESULTS));
  expect(people.counts).toEqual([2, 1, 1, 0, 0, 1]);
  expect(computers.rolled).toBe(7);
});

test('dice that are played again are not counted again', () => {
  const turn = (seed) =>
    send(newSample(['Ann'], { seed: sampleSeed(seed) }), { type: 'roll', held: 0 });
  expect(facesRolled(history(turn(1), turn(1), turn(2))).people.rolled).toBe(10);
});

const strayRate = (rolls, face) => {
  const random = seededRandom(rolls);
  const strays = Array.from({ length: 2000 }, () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let roll = 0; roll < rolls; roll++) counts[face(random())]++;
    const { low, high } = faceCountsOf(counts);
    return Number(counts.some((count) => count < low || count > high));
  });
  return sum(strays) / strays.length;
};

test.each([60, 400, 3000])('%i fair dice stay in the range at least 19 times in 20', (rolls) => {
  expect(strayRate(rolls, (draw) => Math.floor(draw * 6))).toBeLessThan(0.05);
});

test('a die that shows 6 one time in five is caught in 3,000 rolls', () => {
  expect(
    strayRate(3000, (draw) => (draw < 0.2 ? 5 : Math.floor((draw - 0.2) / 0.16))),
  ).toBeGreaterThan(0.95);
});
