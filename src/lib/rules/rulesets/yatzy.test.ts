import { describe, expect, test } from 'vitest';
import { RULESETS } from '.';
import { fillCard, newSample } from '../../../../tools/samples/games';
import { ALL_ROLLS, diceOf } from '../../../../tools/samples/rolls';
import { possiblePoints } from '../card/boxes';
import { cardTotal, emptyCard, withEntry } from '../card/card';
import { offerFor, offersFor } from '../card/offers';
import { yatzy } from './yatzy';

// The rules once more, by another method: what a pattern captures of the falling dice is added up.
const CAPTURES = {
  ones: /(1+)/,
  twos: /(2+)/,
  threes: /(3+)/,
  fours: /(4+)/,
  fives: /(5+)/,
  sixes: /(6+)/,
  'one-pair': /(66|55|44|33|22|11)/,
  'two-pairs': /(66|55|44|33|22).*?(?!\1)(55|44|33|22|11)/,
  'three-of-a-kind': /(666|555|444|333|222|111)/,
  'four-of-a-kind': /(6666|5555|4444|3333|2222|1111)/,
  'small-straight': /(54321)/,
  'large-straight': /(65432)/,
  'full-house': /^(6{2,3}|5{2,3}|4{2,3}|3{2,3}|2{2,3})(5{2,3}|4{2,3}|3{2,3}|2{2,3}|1{2,3})$/,
  chance: /(.+)/,
};

function expected(box, dice) {
  const falling = [...dice].sort().reverse().join('');
  if (box === 'yatzy') return /(.)\1{4}/.test(falling) ? 50 : 0;
  if (box === 'full-house' && new Set(dice).size !== 2) return 0;
  const captured = CAPTURES[box].exec(falling)?.slice(1).join('') ?? '';
  return [...captured].reduce((total, digit) => total + Number(digit), 0);
}

const points = (box, dice) => offerFor(emptyCard(RULESETS.yatzy), dice, { box, column: 1 }).points;

test('the card has 15 boxes, in the Nordic order', () => {
  expect(yatzy.boxes.map(({ box }) => box)).toEqual([...Object.keys(CAPTURES), 'yatzy']);
});

describe('over all 7,776 rolls', () => {
  test.each(yatzy.boxes)('$box scores by its rule, and offers just those values', (rule) => {
    const scores = ALL_ROLLS.map((dice) => expected(rule.box, dice));
    expect(ALL_ROLLS.map((dice) => points(rule.box, dice))).toEqual(scores);
    expect(possiblePoints(rule)).toEqual([...new Set(scores)].sort((a, b) => a - b));
  });

  test.each([
    ['one-pair', 7056],
    ['two-pairs', 2100],
    ['three-of-a-kind', 1656],
    ['four-of-a-kind', 156],
    ['small-straight', 120],
    ['large-straight', 120],
    ['full-house', 300],
    ['yatzy', 6],
  ])('%s is made by %i', (box, count) => {
    expect(ALL_ROLLS.filter((dice) => points(box, dice) > 0)).toHaveLength(count);
  });
});

test.each([
  ['33555', 'one-pair', 10],
  ['33555', 'two-pairs', 16],
  ['33555', 'three-of-a-kind', 15],
  ['33555', 'full-house', 21],
  ['44441', 'two-pairs', 0],
  ['66666', 'full-house', 0],
  ['23456', 'small-straight', 0],
])('%s in %s scores %i', (dice, box, score) => {
  expect(points(box, diceOf(dice))).toBe(score);
});

test('a second Yatzy is no joker, earns nothing extra and may go anywhere', () => {
  const sixes = diceOf('66666');
  const start = newSample(['Ann'], { rules: 'yatzy' });
  const { game } = fillCard(start, sixes, ({ box }) => box !== 'yatzy' && box !== 'sixes');
  const offers = offersFor(game.seats[0].card, sixes);
  expect(offers).toHaveLength(13);
  expect(offers.filter(({ joker, extra, refusal }) => joker || extra || refusal)).toEqual([]);
});

test('the highest total is 374, with a bonus of 50', () => {
  const best = yatzy.boxes.reduce((card, rule) => {
    const entry = { points: possiblePoints(rule).at(-1), extra: 0, dice: null };
    return withEntry(card, { box: rule.box, column: 1 }, entry);
  }, emptyCard(RULESETS.yatzy));
  expect(cardTotal(best)).toBe(374);
});
