import { describe, expect, test } from 'vitest';
import { newSample, playThese, refusalOf, rollThese, send } from '../../../../tools/samples/games';
import { HOUSE_SAMPLES } from '../../../../tools/samples/house-rules';
import { cardOf, oddCard } from '../../../../tools/samples/positions';
import { diceOf } from '../../../../tools/samples/rolls';
import { seededRandom } from '../../strategy/random';
import { cardTotal, columnTotals, emptyCard, openCellsOf, withEntry } from '../card/card';
import { entryRefusal } from '../card/entries';
import { legalOffers, offerFor, writableCellsOf } from '../card/offers';
import { choicesFor, extrasNoLongerAllowed, extrasNowAllowed } from '../card/scorepad';
import { distinctRolls, fiveOf } from '../dice/dice';
import { RULESETS } from '../rulesets';
import { houseInForce, readHouseRules, rulesFor } from '.';

const under = (rules, house) => rulesFor({ rules, house });
const cardWith = (rules, points) => cardOf(rules, ({ box }) => points[box] ?? null);
const offer = (card, dice, box) => offerFor(card, dice, { box, column: 1 });
const SCRAPS = diceOf('12346');

describe('a game’s rules', () => {
  test('are standard if the house says what the ruleset says', () => {
    const house = { bonusAt: 63, bonus: 50, fiveAlikeIsFullHouse: false };
    expect(under('yatzy', house)).toBe(RULESETS.yatzy);
    expect(under('classic', house).house).toEqual({ bonus: 50 });
  });

  test('have one key, however they are written', () => {
    const forced = under('yatzy', { order: 'down', bonusAt: 42, bonus: 50 });
    expect(forced).toBe(under('yatzy', { bonusAt: 42, order: 'down' }));
    expect([forced.key, RULESETS.yatzy.key]).toEqual(['yatzy bonusAt=42 order=down', 'yatzy']);
  });

  test('leave out a house rule that does not fit the ruleset', () => {
    const house = { order: 'across', secondFive: 'any-box' };
    expect(houseInForce({ rules: 'triple', house })).toEqual({ order: 'across' });
    expect(houseInForce({ rules: 'classic', house })).toEqual({ secondFive: 'any-box' });
  });

  test.each([
    ['classic', { constructor: 1 }, 'unknownField'],
    ['classic', { bonusAt: 0 }, 'badValue'],
    ['classic', { bonus: 201 }, 'badValue'],
    ['classic', { bonus: 2.5 }, 'badValue'],
    ['classic', { fiveAlikeIsFullHouse: 'true' }, 'badValue'],
    ['classic', { order: 'across' }, 'doesNotFit'],
    ['triple-joker', { secondFive: 'any-box' }, 'doesNotFit'],
  ])('in %s refuse %j by its field', (rules, house, code) => {
    expect(readHouseRules(rules, house).error).toEqual({ code, field: Object.keys(house)[0] });
  });
});

describe('an order', () => {
  const writable = ({ game }) =>
    writableCellsOf(game.seats[0].card).map(({ box, column }) => `${box} ${column}`);

  test('down opens the first open box of each column, and Undo closes the next again', () => {
    const start = newSample(['Ann'], { house: { order: 'down' } });
    const played = playThese(start, SCRAPS, 'ones', 2);
    expect(writable(played)).toEqual(['ones 1', 'twos 2', 'ones 3']);
    const undone = send(played, { type: 'undo' });
    expect(refusalOf(undone, { type: 'score', box: 'twos', column: 2 })).toMatch(/Ones ×2 comes/);
  });

  test('across opens a box in ×1, then ×2, then ×3', () => {
    const start = newSample(['Ann'], { house: { order: 'across' } });
    const played = playThese(start, SCRAPS, 'chance', 1);
    expect(writable(played).filter((cell) => !cell.endsWith('1'))).toEqual(['chance 2']);
    const skip = { type: 'score', box: 'chance', column: 3 };
    expect(refusalOf(rollThese(played, SCRAPS), skip)).toMatch(/Chance ×2 comes first/);
  });

  test('comes before the forced joker’s choice of box', () => {
    const card = cardWith(under('classic-joker', { order: 'down' }), { yahtzee: 50 });
    expect(legalOffers(card, fiveOf(4))).toMatchObject([{ box: 'ones', points: 0, extra: 100 }]);
  });

  test('only warns with real dice, and not at a correction', () => {
    const start = newSample(['Ann'], { rules: 'classic', dice: 'real', house: { order: 'down' } });
    const cell = { box: 'sixes', column: 1 };
    const lastValue = ({ game }) => choicesFor(game.seats[0].card, cell).values.at(-1);
    const { entry, refusal } = lastValue(start);
    expect(refusal).toMatchObject({ code: 'closedByOrder', first: { box: 'ones' } });
    const written = send(start, { type: 'write', seat: 0, ...cell, entry });
    expect(cardTotal(written.game.seats[0].card)).toBe(30);
    expect(lastValue(written).refusal).toBeUndefined();
  });
});

test('the bonus has the house’s threshold and size, both before multiplying', () => {
  const rules = under('triple', { bonusAt: 42, bonus: 10 });
  const totals = (points) => columnTotals(cardWith(rules, points), 3);
  expect(totals({ sixes: 30, fours: 12 }).bonus).toBe(30);
  expect(totals({ sixes: 30, fours: 8, threes: 3 }).bonus).toBe(0);
  expect([{}, { sixes: 12 }, { sixes: 6 }].map((card) => totals(card).margin)).toEqual([0, 0, -18]);
});

test.each([
  ['classic', 25],
  ['yatzy', 30],
])('five alike may make a Full house, in %s of %i', (rules, points) => {
  const card = emptyCard(under(rules, { fiveAlikeIsFullHouse: true }));
  expect(offer(card, fiveOf(6), 'full-house').points).toBe(points);
  expect(offer(card, diceOf('66665'), 'full-house').points).toBe(0);
});

describe('a second five of a kind in any box', () => {
  const house = { secondFive: 'any-box' };

  test.each([
    ['classic', 'twos', 10],
    ['classic-joker', 'chance', 30],
    ['kniffel', 'large-straight', 40],
    ['yatzy', 'two-pairs', 22],
    ['yatzy', 'full-house', 28],
  ])('in %s scores the most that %s can hold, and 50', (id, box, points) => {
    const card = cardWith(under(id, house), { yahtzee: 50, yatzy: 50 });
    expect(offer(card, fiveOf(1), box)).toMatchObject({ points, extra: 50, refusal: undefined });
  });

  test('takes the place of the ruleset’s joker, so after a 0 it is an ordinary roll', () => {
    const card = cardWith(under('classic-joker', house), { yahtzee: 0, ones: 3 });
    expect(offer(card, fiveOf(1), 'full-house')).toMatchObject({ points: 0, extra: 0 });
    expect(offer(card, fiveOf(2), 'sixes').refusal).toBeUndefined();
  });

  test('has a chip on the scorepad, even where a value scores the same', () => {
    const card = cardWith(under('classic', house), { yahtzee: 50 });
    const { chips } = choicesFor(card, { box: 'twos', column: 1 });
    expect(chips).toMatchObject([{ faces: [1, 2, 3, 4, 5, 6], entry: { points: 10, extra: 50 } }]);
  });

  const FIFTY = { box: 'yahtzee', column: 1 };
  const correctedTo = (points) => [{ ...FIFTY, entry: { points, extra: 0, dice: null } }];
  const holding = (yahtzee, box, entry) =>
    withEntry(cardWith(under('classic', house), { yahtzee }), { box, column: 1 }, entry);

  test.each([
    ['twos', 10, fiveOf(5), { points: 0, extra: 0, dice: fiveOf(5) }],
    ['large-straight', 40, null, { points: 0, extra: 0, dice: null }],
    ['chance', 30, null, null],
  ])('in %s is an ordinary roll once the 50 is crossed out', (box, points, dice, entry) => {
    const card = holding(50, box, { points, extra: 50, dice });
    expect(extrasNoLongerAllowed(card, correctedTo(0))).toEqual([{ box, column: 1, entry }]);
  });

  test('is offered its most once a 0 is corrected to 50', () => {
    const card = holding(0, 'chance', { points: 15, extra: 0, dice: fiveOf(3) });
    expect(extrasNowAllowed(card, correctedTo(50))).toMatchObject([
      { box: 'chance', entry: { points: 30, extra: 50 } },
    ]);
  });
});

test.each(HOUSE_SAMPLES)('under $key the scorepad has just what dice can score', (rules) => {
  const random = seededRandom(1);
  const resultOf = ({ points, extra }) => `${points}+${extra}`;
  const afterFifty = cardWith(rules, { yahtzee: 50, yatzy: 50, fours: 0 });
  for (const card of [afterFifty, oddCard(rules, 9, random), oddCard(rules, 2, random)]) {
    for (const cell of openCellsOf(card)) {
      const offers = distinctRolls().map((dice) => offerFor(card, dice, cell));
      const { values, chips } = choicesFor(card, cell);
      expect(new Set(values.map(({ entry }) => entry.points)).size).toBe(values.length);
      const entries = [...values, ...chips].map(({ entry }) => entry);
      expect(new Set(entries.map(resultOf))).toEqual(new Set(offers.map(resultOf)));
      expect([...entries, ...offers].filter((one) => entryRefusal(rules, cell, one))).toEqual([]);
    }
  }
});
