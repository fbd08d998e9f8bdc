import { expect, test } from 'vitest';
import { defaultNameOf } from './default-names';
import { freeName, nameRefusals, withNames } from './seating';

const people = (...names: string[]) => names.map((name) => ({ name, level: null }));

test('a blank name is its seat’s number, or the next that is free', () => {
  expect(withNames(people('', '  Ann ', '', 'player 3'))).toEqual(
    people('Player 1', 'Ann', 'Player 4', 'player 3'),
  );
});

test('computers without names are named by their level, and such names are not remembered', () => {
  const names = withNames([...people(''), ...Array(2).fill({ name: '', level: 'easy' })]).map(
    ({ name }) => name,
  );
  expect(names).toEqual(['Player 1', 'Easy bot', 'Bot 3']);
  expect([...names, 'Ann'].map(defaultNameOf)).toEqual([
    { kind: 'player', number: 1 },
    { kind: 'level', level: 'easy' },
    { kind: 'computer', number: 3 },
    undefined,
  ]);
});

test('a blank name becomes the next Player that is free', () => {
  expect(freeName('player', 2, ['Ann'])).toBe('Player 2');
  expect(freeName('player', 2, ['player 2', 'Player 3'])).toBe('Player 4');
});

test('of two equal names, the later is refused', () => {
  expect(nameRefusals(people('Ann', '', 'ANN'))).toEqual([
    undefined,
    undefined,
    { code: 'nameTaken', name: 'ANN' },
  ]);
});

test('a person cannot have a computer’s name, however it is spelt', () => {
  const refused = (name) => nameRefusals(people(name))[0]?.code;
  expect(['Expert bot', ' easy  BOT', 'bot 12'].map(refused)).toEqual(
    Array(3).fill('computersName'),
  );
  expect(['Bot', 'Abbot 2', 'Player 2'].map(refused)).toEqual(Array(3).fill(undefined));
  expect(nameRefusals([{ name: 'Expert bot', level: 'expert' }])).toEqual([undefined]);
});
