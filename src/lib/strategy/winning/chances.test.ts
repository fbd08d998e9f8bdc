import { expect, test } from 'vitest';
import { oneShort } from '../../../../tests/support/last-turn';
import { newSample, playThese, playTurn, playTurns, send } from '../../../../tools/samples/games';
import { cardOf, oddCard } from '../../../../tools/samples/positions';
import { loadForecaster } from '../../../../tools/strategy-files';
import { cardTotal, emptyCard, withEntry } from '../../rules/card/card';
import { combinationsOf, FACES, sum } from '../../rules/dice/dice';
import { isOver } from '../../rules/game/game';
import { entryOf, legalOffers } from '../../rules/card/offers';
import { fullRounds, RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { seededRandom } from '../random';
import { chancesIn } from './chances';
import { chanceAgainst, fieldOf } from './field';
import { adviceToWin } from './hint';
import { normalBelow } from './outlook';
import { situationOf } from './situation';

const classic = loadForecaster(RULESETS.classic);
const chancesOf = ({ game }) => chancesIn(classic, situationOf(game));

/**
 * A last turn by the rules alone, played for the best mean of `payoff`. It gives, for any dice and
 * rolls left, that mean and the chance of each final total.
 */
function bruteForce(card, payoff) {
  const known = new Map();
  const once = (key, workOut) => known.get(key) ?? known.set(key, workOut()).get(key);
  const best = (plays) => plays.reduce((a, b) => (b.value > a.value ? b : a));
  const rolling = (kept, left) =>
    once(`kept ${kept} ${left}`, () => {
      if (kept.length === 5) return lying(kept, left - 1);
      const plays = FACES.map((face) => rolling([...kept, face].sort(), left));
      const totals = new Map();
      for (const [total, chance] of plays.flatMap((play) => [...play.totals])) {
        totals.set(total, (totals.get(total) ?? 0) + chance / 6);
      }
      return { value: sum(plays.map(({ value }) => value)) / 6, totals };
    });
  const lying = (dice, left) =>
    once(`lying ${dice} ${left}`, () => {
      const stops = legalOffers(card, dice).map((offer) => {
        const total = cardTotal(withEntry(card, offer, entryOf(offer)));
        return { value: payoff(total), totals: new Map([[total, 1]]) };
      });
      const holds = Array.from({ length: left > 0 ? 31 : 0 }, (_, held) =>
        rolling(
          dice.filter((_, die) => (held >> die) & 1),
          left,
        ),
      );
      return best([...stops, ...holds]);
    });
  return { lying, start: () => rolling([], 3) };
}

function shareAgainst(rivals, total, level = 1) {
  if (rivals.length === 0) return 1 / level;
  const [first, ...others] = rivals;
  const shares = [...first].map(([theirs, chance]) =>
    theirs > total ? 0 : chance * shareAgainst(others, total, level + Number(theirs === total)),
  );
  return sum(shares);
}

const THREE_EACH = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 };
const lastBox = (open, threeOfAKind) =>
  cardOf(RULESETS.classic, ({ box }) => {
    if (box === open) return null;
    return THREE_EACH[box] ?? (box === 'three-of-a-kind' ? threeOfAKind : 0);
  });

test.each([
  ['two', [lastBox('chance', 8)]],
  ['three', [lastBox('chance', 8), lastBox('sixes', 29)]],
])('a last round of %s players has the chances that brute force finds', (_, rivals) => {
  const card = lastBox('four-of-a-kind', 12);
  const totals = rivals.map((rival) => bruteForce(rival, (total) => total).start().totals);
  const own = bruteForce(card, (total) => shareAgainst(totals, total));
  expect(own.start().value).toSatisfy((chance) => chance > 0.05 && chance < 0.95);
  const cards = [card, ...rivals];
  const situation = { cards, playing: [...cards.keys()], lastRound: 13, toPlay: 0 };
  expect(chancesIn(classic, situation)[0].chance).toBeCloseTo(own.start().value, 9);

  for (const dice of combinationsOf(5).filter((_, at) => at % 9 === 0)) {
    for (const rollsLeft of [0, 1, 2]) {
      const play = own.lying(dice, rollsLeft);
      const advice = adviceToWin(classic, { card, dice, rollsLeft, rivals });
      expect(advice.chance).toBeCloseTo(play.value, 9);
    }
  }

  const lying = { dice: [2, 5, 5, 5, 5], rollsLeft: 1 };
  const all = [own.lying(lying.dice, 1).totals, ...totals];
  chancesIn(classic, { ...situation, lying }).forEach(({ chance }, seat) => {
    const others = all.filter((_, other) => other !== seat);
    const shares = [...all[seat]].map(([total, likely]) => likely * shareAgainst(others, total));
    expect(chance).toBeCloseTo(sum(shares), 9);
  });
});

test.each(RULESET_IDS)('in %s, chances worked out one by one add up to 1 within 0.005', (rules) => {
  const { outlookOf } = loadForecaster(RULESETS[rules]);
  const random = seededRandom(5);
  for (const players of [2, 3, 8]) {
    for (const open of [1, 3, 6, fullRounds(RULESETS[rules]) - 1]) {
      // Every other player is a turn behind, so that exact totals meet normal ones.
      const outlooks = Array.from({ length: players }, (_, seat) =>
        outlookOf(oddCard(RULESETS[rules], open + (seat % 2), random)),
      );
      const chances = outlooks.map((own) =>
        chanceAgainst(fieldOf(outlooks.filter((other) => other !== own)), own),
      );
      expect(Math.abs(sum(chances) - 1)).toBeLessThan(0.005);
    }
  }
});

test('all through a game the chances add up to 1, and one that is certain never changes', () => {
  const settled = new Map();
  let sample = newSample(['Ann', 'Ben', 'Cleo'], { rules: 'classic' });
  for (const { chance } of chancesOf(sample)) expect(chance).toBeCloseTo(1 / 3, 2);
  while (!isOver(sample.game)) {
    for (const now of [send(sample, { type: 'roll', held: 0 }), (sample = playTurn(sample))]) {
      const chances = chancesOf(now);
      expect(sum(chances.map(({ chance }) => chance))).toBeCloseTo(1, 9);
      for (const [seat, chance] of settled) expect(chances[seat]).toEqual(chance);
      chances.forEach((chance, seat) => chance.certain && settled.set(seat, chance));
    }
  }
  expect(settled.size).toBe(3);
});

test('a win is not certain while the winning dice may still be rolled away', () => {
  const ahead = oneShort(null, [4, 4, 4, 4, 4]);
  expect(chancesOf(ahead)).toEqual([
    { chance: 0, certain: false },
    { chance: 1, certain: false },
  ]);
  const situation = { ...situationOf(ahead.game), lying: { dice: [5, 5, 5, 5, 6], rollsLeft: 0 } };
  expect(chancesIn(classic, situation)).toEqual([
    { chance: 0, certain: true },
    { chance: 1, certain: true },
  ]);
});

test('a shared win is a certain half', () => {
  const over = send(oneShort(null, [5, 5, 5, 5, 6]), { type: 'score', box: 'chance', column: 1 });
  expect(chancesOf(over)).toEqual(Array(2).fill({ chance: 0.5, certain: true }));
});

test('a player who has left has no chance, and threatens nobody', () => {
  const sample = playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 4);
  expect(chancesOf(send(sample, { type: 'leave', seat: 0 }))).toEqual([
    { chance: 0, certain: true },
    { chance: 1, certain: true },
  ]);
});

test('with real dice, a player who is several turns behind is not taken to be losing', () => {
  let sample = newSample(['Ann', 'Ben'], { rules: 'classic', dice: 'real' });
  for (const box of ['ones', 'twos', 'threes']) {
    const entry = { points: THREE_EACH[box] / 3, extra: 0, dice: null };
    sample = send(sample, { type: 'write', seat: 0, box, column: 1, entry });
  }
  expect(chancesOf(sample)[1].chance).toBeGreaterThan(0.6);
});

test('a lead counts for more once the game is set to end early', () => {
  const led = playThese(
    newSample(['Ann', 'Ben'], { rules: 'classic' }),
    [1, 2, 3, 4, 5],
    'large-straight',
  );
  expect(chancesOf(led)[0].chance).toBeLessThan(0.6);
  // Ben has one turn: a Yahtzee wins, and a large straight draws.
  const { chance, certain } = chancesOf(send(led, { type: 'finish-early' }))[1];
  const shareOf = (total) => (Math.sign(total - 40) + 1) / 2;
  expect(chance).toBeCloseTo(bruteForce(emptyCard(RULESETS.classic), shareOf).start().value, 9);
  expect(certain).toBe(false);
});

test('the normal curve has its known values', () => {
  expect([-1.959964, 0, 1].map(normalBelow)).toEqual(
    [0.025, 0.5, 0.8413447].map((value) => expect.closeTo(value, 6)),
  );
});
