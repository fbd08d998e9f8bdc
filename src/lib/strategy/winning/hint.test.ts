import { expect, test } from 'vitest';
import { oneShort } from '../../../../tests/support/last-turn';
import { newSample, rollThese, send } from '../../../../tools/samples/games';
import { cardOf, oddCard, oddDice } from '../../../../tools/samples/positions';
import { loadForecaster } from '../../../../tools/strategy-files';
import { cardTotal } from '../../rules/card/card';
import { fullRounds, RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { isMistake, LEAST_COST, sameMove } from '../advice';
import { adviceFor } from '../hints/hint';
import { seededRandom } from '../random';
import { adviceToWin } from './hint';
import { questionIn } from './situation';

const classic = loadForecaster(RULESETS.classic);

test('on 266 against 267, stopping is the mistake and the gamble is not', () => {
  const question = questionIn(oneShort().game, 1, { dice: [5, 5, 5, 5, 6], rollsLeft: 2 });
  const { options, expected, chance } = adviceToWin(classic, question);
  const [best] = options;
  const stop = options.find(({ move }) => 'box' in move);
  expect([expected, stop.cost, stop.chance]).toEqual([266, 0, 0]);
  expect(best.reason).toEqual({ code: 'cannotWin', points: 26, chance });
  expect([isMistake(stop, best), isMistake(best, best)]).toEqual([true, false]);
});

test.each(RULESET_IDS)('in %s, rivals change the order of moves but not their points', (rules) => {
  const forecaster = loadForecaster(RULESETS[rules]);
  const random = seededRandom(7);
  for (const open of [1, 2, 3, 3, 4, 6, 9, fullRounds(RULESETS[rules])]) {
    const card = oddCard(RULESETS[rules], open, random);
    const question = { card, dice: oddDice(random), rollsLeft: open % 3 };
    const alone = adviceFor(forecaster.solve, question);
    const rivals = [card, { total: Math.round(alone.expected) }];
    const { options, expected, chance } = adviceToWin(forecaster, { ...question, rivals });
    expect([expected, options.length]).toEqual([alone.expected, alone.options.length]);
    for (const option of options) {
      expect(option.cost).toBe(alone.options.find(({ move }) => sameMove(move, option.move)).cost);
      expect(option.chance).toSatisfy((own) => own >= 0 && own <= chance);
    }
    const [best] = options;
    expect(chance - best.chance).toBeLessThan(0.002);
    expect(['cannotWin', 'betterChance'].includes(best.reason.code)).toBe(best.cost >= LEAST_COST);
  }
});

test('a player alone is asked about as ever, until the game is set to end early', () => {
  const lying = { dice: [6, 6, 6, 6, 5], rollsLeft: 0 };
  const sample = rollThese(newSample(['Ann'], { rules: 'classic' }), lying.dice);
  const whole = questionIn(sample.game, 0, lying);
  expect(Object.keys(whole)).toEqual(['card', 'dice', 'rollsLeft']);
  expect(adviceFor(classic.solve, whole).options[0].move.box).toBe('sixes');

  const short = adviceFor(
    classic.solve,
    questionIn(send(sample, { type: 'finish-early' }).game, 0, lying),
  );
  expect(short).toMatchObject({ expected: 29, exact: true });
  expect(short.options[0].move.box).not.toBe('sixes');
});

test('each round more of a game that ends early adds to what is expected', () => {
  const card = oddCard(RULESETS.classic, 9, seededRandom(2));
  const question = { card, dice: [1, 2, 2, 5, 6], rollsLeft: 2 };
  let before = cardTotal(card);
  for (const lastRound of [5, 6, 9, 13]) {
    const { expected } = adviceToWin(classic, { ...question, rivals: [card], lastRound });
    expect(expected).toBeGreaterThan(before);
    before = expected;
  }
  expect(before).toBe(adviceFor(classic.solve, question).expected);
});

/** On 62, with 170 still to be had: 40, 50, 30, 25 and 25. */
const FILLED = {
  ones: 2,
  twos: 4,
  threes: 6,
  fours: 8,
  sixes: 12,
  'three-of-a-kind': 0,
  'four-of-a-kind': 0,
  'small-straight': 30,
};
const behind = cardOf(RULESETS.classic, ({ box }) => FILLED[box] ?? null);
const optionsAgainst = (total) =>
  adviceToWin(classic, { card: behind, dice: [2, 3, 4, 5, 6], rollsLeft: 0, rivals: [{ total }] })
    .options;
const boxIn = (options, box) => options.find(({ move }) => move.box === box);

test('a card that cannot pass 232 has no chance against 265, and is judged by points', () => {
  const options = optionsAgainst(265);
  expect(options.map(({ chance }) => chance)).toEqual([0, 0, 0, 0, 0]);
  expect(options[0].move.box).toBe('large-straight');
  expect(isMistake(boxIn(options, 'yahtzee'), options[0])).toBe(true);
});

test('only a move that keeps a win within the rules has a chance, and only a sure win has all of it', () => {
  const hopeful = (total) =>
    optionsAgainst(total).flatMap(({ move, chance }) => (chance > 0 ? move.box : []));
  expect([hopeful(233), hopeful(232)]).toEqual([[], ['large-straight']]);
  // The straight makes 102, and Chance cannot add less than 5.
  expect(boxIn(optionsAgainst(106), 'large-straight').chance).toBe(1);
  expect(boxIn(optionsAgainst(107), 'large-straight').chance).toBeLessThan(1);
});

test('a chance too small to tell excuses no points', () => {
  expect(isMistake({ cost: 29, chance: 3.3e-7 }, { cost: 0, chance: 1.1e-7 })).toBe(true);
});
