import { expect, test } from 'vitest';
import { linkMeant, pageMeant } from './addresses';

test.each([
  ['', ''],
  ['index.html', ''],
  ['scores', 'scores'],
  ['scores/', 'scores'],
  ['scores.html', 'scores'],
  ['scores/index.html', 'scores'],
  ['no/such/screen', undefined],
])('the address "%s" means the page "%s"', (typed, page) => {
  expect(pageMeant(typed, ['', 'scores'])).toBe(page);
});

test('a challenge link opens though an app has escaped its #', () => {
  expect(linkMeant('challenge%232.a-b_c')).toBe('challenge#2.a-b_c');
  expect(linkMeant('challenge')).toBeUndefined();
});
