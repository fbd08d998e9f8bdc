import { expect, test } from 'vitest';
import { compilerFor } from './compile';

const compiled = (message: string) =>
  compilerFor([{ section: { key: message } }])('section.key', message);

test.each([
  ['Roll', '(): string'],
  ['{name, player} has {total}', '(values: { name: string; total: string | number })'],
  ['{n} or {n, plural, one {# die} other {# dice}}', '(values: { n: number })'],
  [
    '{real, select, true {{n, number}} other {}}',
    '(values: { real: string | boolean; n: number })',
  ],
])('“%s” asks for exactly the values that it names', (message, signature) => {
  expect(compiled(message)).toContain(signature);
});

test('a plural whose forms are all alike chooses nothing', () => {
  expect(compiled('{n, plural, one {# left} other {# left}}')).not.toContain('runtime.plural');
  expect(compiled('{n, plural, =0 {none} other {# left}}')).toContain('runtime.plural');
});

test('a value by which a translation chooses a plural must be a number', () => {
  const translation = { key: '{points, plural, other {#}}' };
  expect(compilerFor([{ key: '{points}' }, translation])('key', '{points}')).toContain(
    '{ points: number }',
  );
});

test('a message is a list of runs in every language, if a translation has a tag', () => {
  const compile = compilerFor([{ key: 'Full house' }, { key: '<b>Full</b> House' }]);
  expect(compile('key', 'Full house')).toBe('() => runtime.runsOf(["Full house"])');
});

test.each([
  ['Round {round', /Unexpected message end/],
  ['{n, plural, one {# die}}', /no "other" case/],
  ['{when, time}', /"time" is not one of/],
  ['<i>Roll</i>', /<i> is not one of/],
])('“%s” stops the build, with its key and the cause', (message, cause) => {
  expect(() => compiled(message)).toThrow(/section\.key/);
  expect(() => compiled(message)).toThrow(cause);
});
