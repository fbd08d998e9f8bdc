import { expect, test } from 'vitest';
import { RULESETS } from '$lib/rules/rulesets';
import { boxPicture } from './box-picture';

/** A letter for each shape, the same for like shapes. */
function pattern(rules, box) {
  const shapes = boxPicture(RULESETS[rules], box)
    .path.split(/M\d+ 0/)
    .slice(1);
  return shapes.map((shape) => 'abcde'[[...new Set(shapes)].indexOf(shape)]).join('');
}

test.each([
  ['triple', 'three-of-a-kind', 'aaa'],
  ['triple', 'four-of-a-kind', 'aaaa'],
  ['triple', 'full-house', 'aaabb'],
  ['triple', 'small-straight', 'abcd'],
  ['triple', 'large-straight', 'abcde'],
  ['triple', 'yahtzee', 'aaaaa'],
  ['yatzy', 'one-pair', 'aa'],
  ['yatzy', 'two-pairs', 'aabb'],
])('in %s, %s is pictured by a shape for each die that it needs', (rules, box, shapes) => {
  expect(pattern(rules, box)).toBe(shapes);
});

test.each(Object.values(RULESETS))('no two boxes of $id have the same picture', (rules) => {
  const paths = rules.boxes.map(({ box }) => boxPicture(rules, box).path);
  expect(new Set(paths).size).toBe(paths.length);
});
