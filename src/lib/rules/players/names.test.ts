import { expect, test } from 'vitest';
import { cleanName, nameRefusal, nameKey } from './names';

test.each([
  ['Ann', '  aNN '],
  ['Mary Ann', 'Mary \t\n Ann'],
  ['Zo\u00eb', 'Zoe\u0308'],
  ['Strauß', 'STRAUSS'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['Mia', 'Mia\u200b'],
  ['Mia', '\u202eMi\u200da'],
  ['Mia', 'Ｍｉａ'],
  ["D'Arcy", 'D’Arcy'],
  ['Ann-Lee', 'Ann\u2011Lee'],
  ['İpek', 'ipek'],
  ['Işıl', 'ışıl'],
  ['Ian', 'ian'],
])('%j and %j are one player', (name, other) => {
  expect(nameKey(other)).toBe(nameKey(name));
  expect(nameRefusal(other, ['Ben', name])?.code).toBe('nameTaken');
});

test.each([
  ['Zoë', 'Zoe'],
  ['Sıla', 'Sila'],
])('%j and %j are two players', (name, other) => {
  expect(nameRefusal(name, [other])).toBeUndefined();
});

test('a name loses marks that would hide in it or turn it round, and keeps those that spell it', () => {
  expect(cleanName('\u202eMia\u200b')).toBe('Mia');
  for (const name of ['👨‍👩‍👧‍👦', 'علی\u200cرضا', 'D’Arcy']) expect(cleanName(name)).toBe(name);
});

test.each(['a', '李', 'ش', '👨‍👩‍👧‍👦', '🇬🇧', 'x\u0301'])(
  'a name may have twenty of %s, no more',
  (one) => {
    expect(nameRefusal(one.repeat(20), [])).toBeUndefined();
    expect(nameRefusal(one.repeat(21), [])).toEqual({ code: 'nameTooLong', limit: 20 });
  },
);

test('one letter under thousands of accents is too long', () => {
  expect(nameRefusal(`x${'\u0301'.repeat(5000)}`, [])?.code).toBe('nameTooLong');
});

test.each(['', '  \t', '\u200b', '\u3164', '\u0000'])('%j shows nothing, so is blank', (name) => {
  expect(nameRefusal(name, [])).toEqual({ code: 'blankName' });
});

test('a name is text, whatever it looks like', () => {
  expect(cleanName(' <b>"A&B"</b> ')).toBe('<b>"A&B"</b>');
  expect(nameRefusal('__proto__', ['constructor'])).toBeUndefined();
});
