import { expect, test } from 'vitest';
import { newSample, refusalOf, replay, send } from '../../../../tools/samples/games';
import { readBack } from '../../../../tools/samples/records';
import { personKeyIn } from './people';

const seated = (...names) => ({ seats: names.map((name) => ({ name, level: null })) });

test('two spellings are one person, unless they have sat in one game', () => {
  const apart = personKeyIn([seated("D'Arcy", 'Ann'), seated('D’Arcy', 'ann')]);
  expect(apart("D'Arcy")).toBe(apart('D’Arcy'));
  const met = personKeyIn([seated("D'Arcy", 'D’Arcy'), seated('Ann')]);
  expect(met("D'Arcy")).not.toBe(met('D’Arcy'));
  expect(met("d'arcy")).toBe(met("D'Arcy"));
  expect(met('ANN\u200b')).toBe(met('Ann'));
});

test.each([
  ['Mia', 'Mia\u200b'],
  ["D'Arcy", 'D’Arcy'],
  ['İpek', 'ipek'],
])('a stored game that seated %j and %j opens, but no new move seats both', (name, other) => {
  expect(readBack(newSample([name, other]))).toMatchObject(seated(name, other));

  const start = newSample([name, 'Ben'], { dice: 'real' });
  for (const event of [
    { type: 'join', name: other },
    { type: 'rename', seat: 1, name: other },
  ]) {
    const stored = { ...start, log: [event], game: replay(start.setup, [event]) };
    expect(readBack(stored).seats.at(-1).name).toBe(other);
    expect(refusalOf(start, event)).toContain('already taken');
  }
});

test('Sıla may join Sila, and their game opens', () => {
  const joined = send(newSample(['Sila'], { dice: 'real' }), { type: 'join', name: 'Sıla' });
  expect(readBack(joined)).toMatchObject(seated('Sila', 'Sıla'));
});
