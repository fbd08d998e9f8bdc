import { expect, test } from 'vitest';
import { RULESETS } from '.';
import { ALL_ROLLS, diceOf } from '../../../../tools/samples/rolls';
import { emptyCard, withEntry } from '../card/card';
import { fiveOfAKindFace } from '../dice/dice';
import { offerFor, offersFor } from '../card/offers';

const cardWith = (filled, rules = 'kniffel') =>
  Object.entries(filled).reduce(
    (card, [box, points]) => withEntry(card, { box, column: 1 }, { points, extra: 0, dice: null }),
    emptyCard(RULESETS[rules]),
  );

test.each([
  ['earns 50 in its own upper box', { yahtzee: 50 }, 'fours', [20, 50]],
  ['earns nothing in another upper box', { yahtzee: 50 }, 'ones', [0, 0]],
  ['is no joker while its upper box is open', { yahtzee: 50 }, 'large-straight', [0, 0]],
  ['is a joker once that is filled', { yahtzee: 50, fours: 8 }, 'large-straight', [40, 0]],
  ['earns no extra as a joker', { yahtzee: 50, fours: 8 }, 'chance', [20, 0]],
  ['may put 0 in an upper box as a joker', { yahtzee: 50, fours: 8 }, 'ones', [0, 0]],
  ['earns nothing after a 0', { yahtzee: 0 }, 'fours', [20, 0]],
  ['is no joker after a 0', { yahtzee: 0, fours: 8 }, 'full-house', [0, 0]],
  ['is no joker before the first', { fours: 8 }, 'full-house', [0, 0]],
])('five 4s %s', (_, filled, box, [points, extra]) => {
  const offer = offerFor(cardWith(filled), diceOf('44444'), { box, column: 1 });
  expect(offer).toMatchObject({ points, extra, refusal: undefined });
});

test.each([
  ['an empty card', {}, []],
  ['a 0 in Yahtzee', { yahtzee: 0, fours: 8 }, []],
  ['a 50 in Yahtzee', { yahtzee: 50, fours: 8 }, [1, 2, 3, 4, 5, 6]],
])(
  'with %s, only a further five of a kind of all 7,776 rolls differs from Classic',
  (_, filled, faces) => {
    const [kniffel, classic] = [cardWith(filled), cardWith(filled, 'classic')];
    const shown = (card, dice) =>
      offersFor(card, dice)
        .map(({ points, extra, refusal }) => [points, extra, refusal?.code])
        .join();
    const differing = ALL_ROLLS.filter((dice) => shown(kniffel, dice) !== shown(classic, dice));
    expect(differing.map(fiveOfAKindFace)).toEqual(faces);
  },
);
