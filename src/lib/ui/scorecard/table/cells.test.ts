import { expect, test } from 'vitest';
import { emptyCard, withEntry } from '$lib/rules/card/card';
import { rulesFor } from '$lib/rules/house';
import { RULESETS } from '$lib/rules/rulesets';
import { offersFor } from '$lib/rules/card/offers';
import { cellsFor } from './cells';

const filled = (rules, entries, column = 1) =>
  Object.entries(entries).reduce(
    (card, [box, points]) => withEntry(card, { box, column }, { points, extra: 0, dice: null }),
    emptyCard(RULESETS[rules]),
  );
const rolled = (card, dice, more = {}) => ({
  name: 'Ann',
  card,
  offers: offersFor(card, dice),
  ...more,
});
const row = (box, ...cards) => cellsFor(cards).boxes.get(box);
const FULL_HOUSE = [5, 3, 5, 5, 3];

test('a box shows its points multiplied, and only an open one can be picked', () => {
  const card = filled('triple', { threes: 9 }, 2);
  expect(row('threes', rolled(card, FULL_HOUSE))).toMatchObject([
    { text: '6', name: 'Threes ×1: score 6', look: 'offered', use: 'ready' },
    { text: '18', name: 'Threes ×2: 18', look: 'filled', use: 'fixed' },
    { text: '18', name: 'Threes ×3: score 18', look: 'offered', use: 'ready' },
  ]);
  expect(row('threes', { card })[0]).toMatchObject({ text: '', look: 'open', use: 'idle' });
});

test('with real dice every box can be tapped', () => {
  const cells = row('threes', { card: filled('triple', { threes: 9 }), editable: true });
  expect(cells.map(({ use }) => use)).toEqual(['ready', 'ready', 'ready']);
});

test('zeros stand back until the last roll, and can still be picked', () => {
  const ones = (more) => row('ones', rolled(emptyCard(RULESETS.classic), FULL_HOUSE, more))[0];
  const cell = { box: 'ones', column: 1 };
  expect(ones({ rollsRemain: true })).toMatchObject({ text: '0', look: 'quiet', use: 'ready' });
  expect(ones({ rollsRemain: false }).look).toBe('zero');
  expect(ones({ rollsRemain: true, advised: cell }).look).toBe('zero');
  expect(ones({ rollsRemain: true, picked: cell }).look).toBe('picked');
});

test('a box that the forced joker forbids shows no points, and says why', () => {
  const [chance] = row('chance', rolled(filled('classic-joker', { yahtzee: 0 }), [2, 2, 2, 2, 2]));
  expect(chance).toMatchObject({ text: '', use: 'refused' });
  expect(chance.name).toContain('Five 2s must go in Twos');
});

test('on a shared sheet a box is named for its player, unless it is on offer', () => {
  const ben = { name: 'Ben', card: filled('classic', { threes: 9 }) };
  expect(row('threes', rolled(emptyCard(RULESETS.classic), FULL_HOUSE), ben)).toMatchObject([
    { seat: 0, name: 'Threes: score 6' },
    { seat: 1, name: 'Threes: 9, Ben' },
  ]);
});

test('the Tab key stops once on a card: at the picked box, or else the best', () => {
  const stops = (more) =>
    [...cellsFor([rolled(emptyCard(RULESETS.triple), FULL_HOUSE, more)]).boxes.values()]
      .flat()
      .flatMap(({ tabStop, name }) => (tabStop ? name : []));
  expect(stops({})).toEqual(['Full house ×3: score 75']);
  expect(stops({ picked: { box: 'ones', column: 2 } })).toEqual(['Ones ×2: score 0']);
});

test('the bonus row counts up to its target, and says when it is won or lost', () => {
  const bonuses = (card) => cellsFor([{ card }]).bonuses.map(({ text }) => text.join(''));
  expect(bonuses(filled('triple', { fours: 8 }, 2))).toEqual(['0 of 63', '16 of 126', '0 of 189']);
  expect(bonuses(filled('classic', { fours: 20, fives: 25, sixes: 18 }))).toEqual(['✓35']);
  expect(bonuses(filled('classic', { fives: 0, sixes: 0 }))).toEqual(['✕']);
});

test('a box that the order closes looks closed before and after a roll, and says why', () => {
  const card = emptyCard(rulesFor({ rules: 'classic', house: { order: 'down' } }));
  for (const state of [{ card }, rolled(card, FULL_HOUSE)]) {
    expect(row('threes', state)[0]).toMatchObject({ text: '', look: 'closed', use: 'refused' });
    expect(row('threes', state)[0].name).toContain('Ones comes first');
    expect(row('ones', state)[0].look).not.toBe('closed');
  }
  // With real dice it only warns.
  expect(row('threes', { card, editable: true })[0]).toMatchObject({
    look: 'closed',
    use: 'ready',
  });
});
