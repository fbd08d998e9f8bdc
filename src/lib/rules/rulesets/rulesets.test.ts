import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newSample, playThese } from '../../../../tools/samples/games';
import { diceOf } from '../../../../tools/samples/rolls';
import { refusalSentence } from '../../i18n/game-words';
import { COLUMNS } from '../card/boxes';
import { cardTotal, columnsOf, columnTotals, emptyCard, withEntry } from '../card/card';
import { isOver } from '../game/game';
import { judge, legalOffers } from '../card/offers';
import { RULESET_IDS, RULESETS, type Box, type RulesetId } from '.';

type Filled = [box: Box, column: number, points: number];

const cardWith = (rules: RulesetId, filled: Filled[]) =>
  filled.reduce(
    (card, [box, column, points]) =>
      withEntry(card, { box, column }, { points, extra: 0, dice: null }),
    emptyCard(RULESETS[rules]),
  );

/** What the card would show for the dice: the box and its extra bonus, or the refusal. */
function written(rules: RulesetId, filled: Filled[], dice: string, box: Box, column = 1) {
  const card = cardWith(rules, filled);
  const judged = judge(card, diceOf(dice), { box, column });
  if (!judged.ok) return refusalSentence(judged.error);
  const offer = judged.value;
  const gain = cardTotal(withEntry(card, offer, offer)) - cardTotal(card);
  return [gain - offer.extra, offer.extra];
}

const across = (box: Box, points: number): Filled[] =>
  COLUMNS.map((column) => [box, column, points]);

test.each(RULESET_IDS)('%s: five of a kind on an empty card is no full house', (rules) => {
  expect(written(rules, [], '55555', 'full-house')).toEqual([0, 0]);
});

describe('Triple', () => {
  const fifty: Filled[] = [['yahtzee', 2, 50]];

  test('a box is multiplied by its column', () => {
    const threes = COLUMNS.map((column) => written('triple', [], '34533', 'threes', column)[0]);
    expect(threes).toEqual([9, 18, 27]);
  });

  test('a further five of a kind earns a plain 100 in the column that holds the 50', () => {
    expect(written('triple', fifty, '44444', 'fours', 2)).toEqual([40, 100]);
    expect(written('triple', fifty, '44444', 'fours', 3)).toEqual([60, 0]);
  });

  test('the 100 is earned even where the box scores 0, and there is no joker', () => {
    const filled = [...across('yahtzee', 50), ...across('fours', 12)];
    expect(written('triple', filled, '44444', 'large-straight', 2)).toEqual([0, 100]);
  });

  test('a zeroed Yahtzee box earns nothing', () => {
    expect(written('triple', [['yahtzee', 1, 0]], '44444', 'fours')).toEqual([20, 0]);
  });

  test('five ones and their 100 do not win the upper bonus', () => {
    const first = playThese(newSample(['Ann']), diceOf('66666'), 'yahtzee');
    const { card } = playThese(first, diceOf('11111'), 'ones').game.seats[0];
    expect(columnTotals(card, 1)).toMatchObject({ upper: 5, bonus: 0, extra: 100, total: 155 });
  });
});

describe('Triple with jokers', () => {
  const rules = 'triple-joker';
  const fifties = across('yahtzee', 50);
  const sixes = across('sixes', 18);

  test('nothing is special while a Yahtzee box is open', () => {
    const filled = [...fifties.slice(1), ...sixes];
    expect(written(rules, filled, '66666', 'large-straight', 3)).toEqual([0, 0]);
    expect(written(rules, filled, '66666', 'chance', 3)).toEqual([90, 0]);
  });

  test('it is a joker once all three upper boxes of its face are filled', () => {
    expect(written(rules, [...fifties, ...sixes], '66666', 'large-straight', 3)).toEqual([
      120, 300,
    ]);
    expect(written(rules, [...fifties, ...sixes.slice(1)], '66666', 'large-straight', 3)).toEqual([
      0, 0,
    ]);
  });

  test('the extra goes by the column, joker or not', () => {
    expect(written(rules, fifties, '44444', 'fours', 1)).toEqual([20, 100]);
    expect(written(rules, fifties, '44444', 'fours', 2)).toEqual([40, 200]);
  });

  test('one zeroed Yahtzee box leaves the joker but not the extra', () => {
    const filled: Filled[] = [...fifties, ['yahtzee', 1, 0], ...sixes];
    expect(written(rules, filled, '66666', 'full-house', 2)).toEqual([50, 0]);
  });

  test('any open box may be chosen', () => {
    expect(legalOffers(cardWith(rules, fifties), diceOf('44444'))).toHaveLength(36);
  });
});

test('Classic: a further five of a kind is nothing special', () => {
  const filled: Filled[] = [
    ['yahtzee', 1, 50],
    ['twos', 1, 6],
  ];
  expect(written('classic', filled, '22222', 'chance')).toEqual([10, 0]);
  expect(written('classic', filled, '22222', 'full-house')).toEqual([0, 0]);
});

describe.each([
  [50, 100],
  [0, 0],
])('Classic with jokers, with %i in the Yahtzee box and so an extra of %i', (points, extra) => {
  const rules = 'classic-joker';
  const yahtzee: Filled = ['yahtzee', 1, points];
  const twos: Filled = ['twos', 1, 6];

  test('five of a kind must go in the upper box of its face', () => {
    expect(written(rules, [yahtzee], '22222', 'chance')).toBe('Five 2s must go in Twos.');
    expect(written(rules, [yahtzee], '22222', 'twos')).toEqual([10, extra]);
  });

  test('if that is filled, it is a joker and must go in a lower box', () => {
    expect(written(rules, [yahtzee, twos], '22222', 'small-straight')).toEqual([30, extra]);
    expect(written(rules, [yahtzee, twos], '22222', 'ones')).toMatch(/must go in an open lower/);
  });

  test('with no lower box left, it zeroes an upper one', () => {
    const lower = RULESETS[rules].boxes.slice(6).map(({ box }): Filled => [box, 1, 0]);
    expect(written(rules, [...lower, yahtzee, twos], '22222', 'ones')).toEqual([0, extra]);
  });
});

test('100 whole games score as a separate implementation scored them', () => {
  const lines = readFileSync('tests/cases/games.jsonl', 'utf8').trim().split('\n');
  expect(lines).toHaveLength(100);
  for (const { ask, answer } of lines.map((line) => JSON.parse(line))) {
    const { game } = ask.turns.reduce(
      (sample, { dice, box, column }) => playThese(sample, dice, box, column),
      newSample(['Ann'], { rules: ask.rules }),
    );
    const { card } = game.seats[0];
    const columns = columnsOf(card).map((column) => columnTotals(card, column).total);
    expect({ total: cardTotal(card), columns }).toEqual(answer);
    expect(isOver(game)).toBe(true);
  }
});
