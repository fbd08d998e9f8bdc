import { describe, expect, test } from 'vitest';
import { ALL_ROLLS, diceOf } from '../../../../tools/samples/rolls';
import { possiblePoints, UPPER_BOXES } from './boxes';
import { distinctRolls, holdFor } from '../dice/dice';
import { boxRule, RULESETS, type Box } from '../rulesets';

const BOXES = RULESETS.classic.boxes.map(({ box }) => box);
const LOWER_BOXES = BOXES.slice(UPPER_BOXES.length);
const rule = (box: Box) => boxRule(RULESETS.classic, box);

// The rules once more, by another method: patterns in the sorted dice.
const PATTERNS: Record<string, [RegExp, number?]> = {
  'three-of-a-kind': [/(.)\1\1/],
  'four-of-a-kind': [/(.)\1\1\1/],
  'full-house': [/^(.)\1\1?(?!\1)(.)\2\2?$/, 25],
  'small-straight': [/12+3+4|23+4+5|34+5+6/, 30],
  'large-straight': [/12345|23456/, 40],
  yahtzee: [/(.)\1{4}/, 50],
  chance: [/./],
};

describe('over all 7,776 rolls', () => {
  test('there are 252 combinations', () => {
    expect([new Set(ALL_ROLLS.map(String)).size, distinctRolls().length]).toEqual([7776, 252]);
  });

  test.each(UPPER_BOXES)('%s counts its own face and no other', (box) => {
    const face = UPPER_BOXES.indexOf(box) + 1;
    const wrong = ALL_ROLLS.filter(
      (dice) => rule(box).points(dice) !== face * (dice.join('').split(`${face}`).length - 1),
    );
    expect(wrong).toEqual([]);
  });

  test.each(LOWER_BOXES)('%s scores when the dice fit, in any order, and else 0', (box) => {
    const [pattern, fixed] = PATTERNS[box]!;
    const wrong = ALL_ROLLS.filter((dice) => {
      const [a, b, c, d, e] = dice;
      const fits = pattern.test([...dice].sort().join(''));
      return rule(box).points(dice) !== (fits ? (fixed ?? a + b + c + d + e) : 0);
    });
    expect(wrong).toEqual([]);
  });

  test.each([
    ['three-of-a-kind', 1656],
    ['four-of-a-kind', 156],
    ['full-house', 300],
    ['small-straight', 1200],
    ['large-straight', 240],
    ['yahtzee', 6],
    ['chance', 7776],
  ] as const)('%s is made by %i', (box, count) => {
    expect(ALL_ROLLS.filter((dice) => rule(box).points(dice) > 0)).toHaveLength(count);
  });

  test.each(BOXES)('the values offered for %s are exactly those that a roll makes', (box) => {
    const made = new Set(ALL_ROLLS.map((dice) => rule(box).points(dice)));
    expect(possiblePoints(rule(box))).toEqual([...made].sort((a, b) => a - b));
  });
});

test.each<[string, string, Box, number]>([
  ['only the threes count in Threes', '34533', 'threes', 9],
  ['three of a kind adds all five dice', '33345', 'three-of-a-kind', 18],
  ['four alike are also three of a kind', '22225', 'three-of-a-kind', 13],
  ['four of a kind adds all five dice', '22225', 'four-of-a-kind', 13],
  ['a pair does not hide a small straight', '12334', 'small-straight', 30],
  ['a gap at one end does not hide a small straight', '13456', 'small-straight', 30],
  ['a gap in the middle breaks a straight', '12356', 'small-straight', 0],
  ['five of a kind is no full house', '55555', 'full-house', 0],
])('%s', (_, dice, box, points) => {
  expect(rule(box).points(diceOf(dice))).toBe(points);
});

test('a joker makes every lower box, and changes nothing in the upper ones', () => {
  expect(BOXES.map((box) => RULESETS.classic.jokerPoints(rule(box), 4))).toEqual([
    0, 0, 0, 20, 0, 0, 20, 20, 25, 30, 40, 50, 20,
  ]);
});

test('keeping two of three equal dice holds two of them', () => {
  expect(holdFor(diceOf('34353'), [3, 3, 5])).toBe(0b01101);
});
