import { expect, test } from 'vitest';
import { RULESETS } from '$lib/rules/rulesets';
import { boxDice } from './box-dice';

test.each([
  ['triple', 'three-of-a-kind', '333'],
  ['triple', 'four-of-a-kind', '5555'],
  ['triple', 'full-house', '22266'],
  ['triple', 'small-straight', '1234'],
  ['triple', 'large-straight', '23456'],
  ['triple', 'yahtzee', '44444'],
  ['triple', 'chance', ''],
  ['yatzy', 'one-pair', '55'],
  ['yatzy', 'two-pairs', '3355'],
  ['yatzy', 'small-straight', '12345'],
] as const)('in %s, %s is pictured by just the dice that it needs', (rules, box, faces) => {
  expect(boxDice(RULESETS[rules], box).join('')).toBe(faces);
});
