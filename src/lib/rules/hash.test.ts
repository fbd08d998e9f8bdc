import { expect, test } from 'vitest';
import { fnv1a } from './hash';

test('the hash is FNV-1a, and takes both halves of an emoji', () => {
  expect(['', 'a', 'foobar'].map(fnv1a)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  expect(fnv1a('🎲')).not.toBe(fnv1a('🎳'));
});
