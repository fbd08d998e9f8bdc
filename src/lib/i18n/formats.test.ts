import { afterEach, expect, test } from 'vitest';
import { useEnglish } from '../../../tools/messages/english';
import { LANGUAGES } from './compiled/languages';
import { formatCount, formatNumber, formatSigned, joinSentences } from './formats';
import { facesText } from './game-words';
import { isolatedName } from './player-names';

afterEach(() => useEnglish());

test.each(LANGUAGES)('$tag writes whole numbers as Intl would', ({ tag, locale }) => {
  useEnglish(tag);
  for (const value of [0, 7, 999, 1000, 12345]) {
    expect(formatCount(value)).toBe(value.toLocaleString(locale));
    expect(formatNumber(value)).toBe(value.toLocaleString(locale, { useGrouping: false }));
  }
});

test('Chinese takes no space between sentences', () => {
  expect(joinSentences('游戏结束。', false, '你赢了！', '好。')).toBe('游戏结束。你赢了！好。');
  expect(joinSentences('Game over.', '', 'Ann wins!')).toBe('Game over. Ann wins!');
});

test('Latin names, signs and faces are isolated only in a right-to-left language', () => {
  const pieces = () => [isolatedName('Ann 2'), formatSigned(100), facesText([3, 4, 5])];
  expect(pieces()).toEqual(['Ann 2', '+100', '3 4 5']);
  useEnglish('ar');
  expect(pieces()).toEqual(['\u2068Ann 2\u2069', '\u2066\u200e+100\u2069', '\u20663 4 5\u2069']);
});
