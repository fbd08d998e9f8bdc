import { expect, test } from 'vitest';
import { newSample, send } from '../../../tools/samples/games';
import { nameFaults, rematchPlayers, withNames } from './seating';

const people = (...names: string[]) => names.map((name) => ({ name, level: null }));
const namesOf = (players) => players.map(({ name }) => name);

test('a blank name never takes one that somebody typed, even in a later seat', () => {
  expect(namesOf(withNames(people(' Ann ', '', 'player 2', ' ')))).toEqual([
    'Ann',
    'Player 3',
    'player 2',
    'Player 4',
  ]);
});

test('two computers of one level are told apart', () => {
  const bot = { name: '', level: 'easy' } as const;
  expect(namesOf(withNames([bot, bot]))).toEqual(['Easy bot', 'Easy bot 2']);
});

test('of two equal names, the later one gets the message', () => {
  expect(nameFaults(people('Ann', '', 'ANN'))).toEqual([
    undefined,
    undefined,
    expect.stringMatching(/already taken/),
  ]);
});

test('the next player starts a rematch, without those who left', () => {
  const table = newSample(['Ann', 'Ben', 'Cat']);
  expect(namesOf(rematchPlayers(table.game))).toEqual(['Ben', 'Cat', 'Ann']);
  const { game } = send(table, { type: 'leave', seat: 1 });
  expect(namesOf(rematchPlayers(game))).toEqual(['Cat', 'Ann']);
});
