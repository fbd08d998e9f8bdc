import { describe, expect, test } from 'vitest';
import { HOUSE_SAMPLES } from '../../../../tools/samples/house-rules';
import { cardOf, oddCard, oddDice } from '../../../../tools/samples/positions';
import { loadTurnSolver } from '../../../../tools/strategy-files';
import { cardTotal, withEntry } from '../../rules/card/card';
import { FACES, fiveOf, isHeld } from '../../rules/dice/dice';
import { legalOffers } from '../../rules/card/offers';
import { RULESETS } from '../../rules/rulesets';
import { choicesFor } from './choices';
import { FIRST_ROLL, setOf, SETS } from './dice-sets';
import { exactValuer } from './exact';
import { positionOf } from './position';
import { seededRandom } from '../random';
import { rollValue } from './turn';

/** Any values will do for what follows, so long as different positions get different ones. */
const anyValue = (position) => 60 * seededRandom(...position)();

const remembering = (compute) => {
  const known = new Map();
  return (dice, rollsLeft) => {
    const key = [...dice].sort().join('') + rollsLeft;
    if (!known.has(key)) known.set(key, compute(dice, rollsLeft));
    return known.get(key);
  };
};

/** Tries every hold and every ordered roll, on real cards, with none of the solver's tables. */
function bruteForce(card) {
  const write = (offer) => {
    const after = withEntry(card, offer, offer);
    return cardTotal(after) - cardTotal(card) + anyValue(positionOf(after));
  };
  const hold = remembering((keep, rollsLeft) => {
    let rolls = [keep];
    while (rolls[0].length < 5) rolls = rolls.flatMap((dice) => FACES.map((f) => [...dice, f]));
    return rolls.reduce((sum, dice) => sum + roll(dice, rollsLeft - 1), 0) / rolls.length;
  });
  const roll = remembering((dice, rollsLeft) => {
    if (rollsLeft === 0) return Math.max(...legalOffers(card, dice).map(write));
    const holds = Array.from({ length: 31 }, (_, held) => dice.filter((_, at) => isHeld(held, at)));
    return Math.max(roll(dice, 0), ...holds.map((keep) => hold(keep, rollsLeft)));
  });
  return { write, hold, roll };
}

test('there are 252 rolls among 462 sets of dice', () => {
  expect([SETS.length, SETS.length - FIRST_ROLL]).toEqual([462, 252]);
});

describe.each([...Object.values(RULESETS), ...HOUSE_SAMPLES])('$key', (rules) => {
  test.each([2, 12])('with %i open boxes, every move is worth what brute force finds', (open) => {
    const random = seededRandom(open);
    const card = oddCard(rules, open, random);
    const turn = loadTurnSolver(rules)(positionOf(card), (positions) => positions.map(anyValue));
    const slow = bruteForce(card);
    expect(turn.value).toBeCloseTo(slow.hold([], 3), 8);
    for (const dice of [...FACES.map(fiveOf), ...FACES.map(() => oddDice(random))]) {
      for (const rollsLeft of [0, 1, 2]) {
        const best = slow.roll(dice, rollsLeft);
        expect(rollValue(turn.stages, setOf(dice), rollsLeft)).toBeCloseTo(best, 8);
        const offers = legalOffers(card, dice);
        for (const { move, cost } of choicesFor(turn, dice, rollsLeft)) {
          const value =
            'keep' in move
              ? slow.hold(move.keep, rollsLeft)
              : slow.write(offers.find((o) => o.box === move.box && o.column === move.column));
          expect(cost).toBeCloseTo(best - value, 8);
        }
      }
    }
  });
});

test.each([
  ['chance', 70 / 3],
  ['yahtzee', (50 * 2_783_176) / 6 ** 10],
  ['sixes', 30 * (1 - (5 / 6) ** 3)],
])('a last turn for %s is worth its textbook value', (last, value) => {
  const card = cardOf(RULESETS.classic, ({ box }) => (box === last ? null : 0));
  expect(exactValuer(loadTurnSolver(RULESETS.classic))([positionOf(card)])[0]).toBeCloseTo(
    value,
    10,
  );
});
