import { afterEach, expect, test, vi } from 'vitest';
import { RULESETS } from '$lib/rules/rulesets';
import { t } from '.';
import { formatCount, formatDate, formatList, formatNumber, formatSigned } from './formats';
import { cellName } from './game-words';

afterEach(() => vi.useRealTimers());

test('a count chooses its plural, and is written in groups', () => {
  expect([1, 0, 2000].map((limit) => t.refusal.tooManyPlayers({ limit }))).toEqual([
    'A game has room for 1 player.',
    'A game has room for 0 players.',
    'A game has room for 2,000 players.',
  ]);
});

test('points are written as on a score pad, with a true minus sign', () => {
  expect([formatNumber(1757), formatCount(1757), formatNumber(4.05, 2)]).toEqual([
    '1757',
    '1,757',
    '4.05',
  ]);
  expect([formatSigned(4), formatSigned(-2.5, 1), formatSigned(-0.01, 1)]).toEqual([
    '+4',
    '−2.5',
    '0.0',
  ]);
});

test('a date has its year only when that is not this one', () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 31) });
  const christmas = (year: number) => new Date(year, 11, 25);
  expect(formatDate(christmas(2026))).toBe('25 Dec');
  expect(formatDate(christmas(2025))).toBe('25 Dec 2025');
  expect(formatDate(christmas(2026), 'long')).toBe('Friday 25 December');
});

test('lists are joined as the language joins them', () => {
  expect(formatList(['Ann', 'Ben', 'Cleo'])).toBe('Ann, Ben and Cleo');
  expect(formatList([3, 3, 5], 'commas')).toBe('3, 3, 5');
});

test('a box is named with its multiplier only where there are three columns', () => {
  const cell = { box: 'three-of-a-kind', column: 1 } as const;
  expect(cellName(RULESETS.triple, cell)).toBe('Three of a kind ×1');
  expect(cellName(RULESETS.classic, cell)).toBe('Three of a kind');
});

test.each(['<b>{name}</b>', 'A\ufdd2nn\ufdd1'])('the name %j stays text', (name) => {
  expect(t.refusal.playerHasLeft({ name })).toBe(`${name} has left.`);
  expect(t.statistics.rename.about({ name })).toEqual([
    { text: 'This changes ', tag: undefined },
    { text: name, tag: 'b' },
    { text: expect.stringMatching(/^ in every game/), tag: undefined },
  ]);
});

test('a tag may stand round a plural, or inside one', () => {
  expect(t.backup.counts.added({ count: 2 })).toEqual([{ text: '2 new games', tag: 'b' }]);
  expect(t.storageNotes.newer({ count: 1 }).map(({ tag }) => tag)).toEqual(['b', undefined]);
});

test('a right-to-left name cannot reorder the sentence round it', () => {
  expect(t.refusal.playerHasLeft({ name: 'דניאל' })).toBe('\u2068דניאל\u2069 has left.');
});
