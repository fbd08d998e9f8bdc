import { expect, test } from 'vitest';
import { namePieces } from './name-pieces';

const pieces = (...names: string[]) => names.map((name) => namePieces(name, names));

test('a name keeps each letter in which it parts from another', () => {
  expect(pieces('Grandma Josephine', 'Grandpa Joseph', 'Grandma Sue')).toEqual([
    ['Grand', 'ma J', 'osephine'],
    ['Grand', 'pa', ' Joseph'],
    ['Grand', 'ma S', 'ue'],
  ]);
  expect(pieces('Christopher Jones', 'Christopher Smith', 'Christine')).toEqual([
    ['Christ', 'o', 'pher', ' J', 'ones'],
    ['Christ', 'o', 'pher', ' S', 'mith'],
    ['Christ', 'i', 'ne'],
  ]);
  expect(pieces('Ann Lee', 'Anna')[0]).toEqual(['Ann', ' L', 'ee']);
});

test('names that differ at once stay whole', () => {
  expect(pieces('Ann', 'Andy Brown')).toEqual([['Ann'], ['Andy Brown']]);
});

test('no cut falls inside an emoji, and Arabic letters stay joined across one', () => {
  expect(pieces('Team 👨‍👩‍👧', 'Team 👨‍👩‍👦')[0]).toEqual(['Team', ' 👨‍👩‍👧']);
  expect(pieces('عبد الرحمن', 'عبد الرحيم')[0]).toEqual(['عبد الرح\u200d', '\u200dمن']);
  expect(pieces('عبد الرحمن', 'عبد الله')[0]).toEqual(['عبد ال\u200d', '\u200dر', 'حمن']);
});
