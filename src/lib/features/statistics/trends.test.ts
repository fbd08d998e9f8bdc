import { expect, test } from 'vitest';
import { KNOWN_RESULTS } from '../../../../tests/support/results';
import { sampleCopy } from '../../../../tools/samples/records';
import { sum } from '$lib/rules/dice/dice';
import { resultsOf } from '$lib/features/records/results';
import { lossesTrend, totalsTrend } from './trends';

const known = KNOWN_RESULTS.map((sample) => sampleCopy(sample).summary).reverse();

const results = (count) =>
  Array.from({ length: count }, (_, n) => ({
    ...resultsOf(known, 'ann')[0],
    own: { total: n },
    losses: { holds: n, box: 2, column: 0 },
  }));

test.each([0, 1, 20, 21, 2000])('%i games are each counted once, in at most 20 steps', (count) => {
  const steps = totalsTrend(results(count));
  expect(steps).toHaveLength(Math.min(count, 20));
  expect(sum(steps.map(({ games, value }) => games * value))).toBeCloseTo(
    sum([...Array(count).keys()]),
  );
});

test('points given away are averaged kind by kind', () => {
  expect(lossesTrend(results(40))[1].value).toEqual({ holds: 2.5, box: 2, column: 0 });
});

test('a step says how many of its games had help', () => {
  const games = results(40);
  games[3].own.hinted = true;
  expect(
    totalsTrend(games)
      .slice(0, 3)
      .map(({ hinted }) => hinted),
  ).toEqual([0, 1, 0]);
});
