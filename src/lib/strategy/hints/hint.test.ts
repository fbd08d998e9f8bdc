import { describe, expect, test } from 'vitest';
import { newSample, playTurns } from '../../../../tools/samples/games';
import { cardOf, oddCard, oddDice } from '../../../../tools/samples/positions';
import { loadSolver } from '../../../../tools/strategy-files';
import { reasonWords } from '../../i18n/advice-words';
import { faceOf } from '../../rules/card/boxes';
import { cardTotal, emptyCard, withEntry } from '../../rules/card/card';
import { keptFaces } from '../../rules/dice/dice';
import { legalOffers } from '../../rules/card/offers';
import { fullRounds, RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { sameMove } from '../advice';
import { adviceFor } from './hint';
import { seededRandom } from '../random';

const solvers = Object.fromEntries(
  RULESET_IDS.map((rules) => [rules, loadSolver(RULESETS[rules])]),
);
function advise(card, dice, rollsLeft) {
  const advice = adviceFor(solvers[card.rules.id], { card, dice, rollsLeft });
  const worded = (option) => ({ ...option, reason: reasonWords(card.rules, option.reason) });
  return { ...advice, options: advice.options.map(worded) };
}
const reasonFor = (move, ...question) =>
  advise(...question).options.find((option) => sameMove(option.move, move)).reason;
const name = (move) => (move.keep ? `keep ${move.keep.join('')}` : `${move.box} ${move.column}`);

describe.each(RULESET_IDS)('%s', (rules) => {
  test('advice on any card lists every legal move and no other, best first, with a short reason', () => {
    const random = seededRandom(5);
    for (let trial = 0; trial < 39; trial++) {
      const open = 1 + (trial % fullRounds(RULESETS[rules]));
      const [card, dice] = [oddCard(RULESETS[rules], open, random), oddDice(random)];
      const rollsLeft = Math.floor(3 * random());
      const { options, exact, expected } = advise(card, dice, rollsLeft);
      const holds = Array.from({ length: rollsLeft ? 31 : 0 }, (_, held) => ({
        keep: keptFaces(dice, held).sort(),
      }));
      const legal = new Set([...legalOffers(card, dice), ...holds].map(name));
      expect(options.map(({ move }) => name(move)).sort()).toEqual([...legal].sort());
      const costs = options.map(({ cost }) => cost);
      expect(costs).toEqual([0, ...costs.slice(1).sort((a, b) => a - b)]);
      expect(exact).toBe(open <= 5);
      expect(expected).toBeGreaterThanOrEqual(cardTotal(card));
      for (const { reason } of options)
        expect(reason).toMatch(/^(?!.*(NaN|undefined|-\d)).{8,40}$/);
    }
  });
});

test('a corrected card, with an extra bonus that has lost its ground, still gets advice', () => {
  const card = cardOf(RULESETS.triple, ({ box, column }) =>
    column === 3 && box === 'chance' ? null : 0,
  );
  const odd = withEntry(card, { box: 'ones', column: 1 }, { points: 5, extra: 100, dice: null });
  expect(advise(odd, [6, 6, 6, 6, 6], 0).expected).toBe(105 + 90);
});

test('a full card is refused by name', () => {
  const full = cardOf(RULESETS.classic, () => 0);
  expect(() => advise(full, [1, 2, 3, 4, 5], 0)).toThrow('The card is full.');
});

test('when rolling again gains nothing, the advice is to write', () => {
  const card = cardOf(RULESETS.classic, ({ box }) => (box === 'small-straight' ? null : 0));
  const [best] = advise(card, [1, 2, 3, 4, 4], 2).options;
  expect(best.move).toEqual({ box: 'small-straight', column: 1 });
});

test('the same question gets the same advice, whatever was asked before', () => {
  const random = seededRandom(9);
  const question = {
    card: oddCard(RULESETS.triple, 20, random),
    dice: [1, 3, 3, 4, 6],
    rollsLeft: 2,
  };
  const used = loadSolver(RULESETS.triple);
  for (let open = 1; open < 39; open++) used(oddCard(RULESETS.triple, open, random));
  expect(adviceFor(used, question)).toEqual(adviceFor(loadSolver(RULESETS.triple), question));
});

describe('reasons', () => {
  const empty = emptyCard(RULESETS.triple);

  test.each([
    [[2, 3, 4, 5], [2, 3, 4, 5, 5], 1, '33% for a large straight'],
    [[2, 3, 4, 5], [2, 3, 4, 5, 5], 2, '56% for a large straight'],
    [[1, 2, 3, 4], [1, 2, 3, 4, 4], 1, '17% for a large straight'],
    [[2, 2, 3, 3], [2, 2, 3, 3, 6], 1, '33% for a full house'],
    [[2, 2, 2, 2], [2, 2, 2, 2, 1], 2, '31% for a Yahtzee'],
    [[4, 4], [1, 2, 4, 4, 6], 1, '42% for three or more 4s'],
  ])('keeping %j of %j with %i left: %s', (keep, dice, rollsLeft, reason) => {
    expect(reasonFor({ keep }, empty, dice, rollsLeft)).toBe(reason);
  });

  test('the best hold does not quote a goal that a runner-up reaches more often', () => {
    const { card } = playTurns(newSample([...'ABCDEFGH']), 161).game.seats[1];
    const [best, , third] = advise(card, [6, 1, 4, 4, 1], 2).options;
    expect(third.reason).toBe('56% for a full house');
    expect(best).toMatchObject({ move: { keep: [4, 4] }, reason: '47% for three or more 4s' });
  });

  const threeOfEach = (spared, short = 0) =>
    cardOf(RULESETS.triple, ({ box, column }) =>
      column === 3 && faceOf(box) && box !== spared
        ? 3 * faceOf(box) - (box === 'ones' ? short : 0)
        : null,
    );
  const fiftyInThree = cardOf(RULESETS.triple, ({ box, column }) =>
    box === 'yahtzee' && column === 3 ? 50 : null,
  );

  test.each([
    ['Keeps the ×3 bonus on course', empty, [4, 4, 4, 1, 2]],
    ['Leaves the ×3 bonus 12 behind', empty, [4, 4, 3, 1, 2]],
    ['Wins the ×3 bonus of 105', threeOfEach('fours'), [4, 4, 4, 1, 2]],
    ['Gives up the ×3 bonus', threeOfEach('fours', 1), [4, 4, 4, 1, 2]],
    ['Scores 160 with the extra 100', fiftyInThree, [4, 4, 4, 4, 4]],
  ])('Fours ×3: %s', (reason, card, dice) => {
    expect(reasonFor({ box: 'fours', column: 3 }, card, dice, 0)).toBe(reason);
  });
});
