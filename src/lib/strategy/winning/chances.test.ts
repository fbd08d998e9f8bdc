import { expect, test } from 'vitest';
import { oneShort } from '../../../../tests/support/last-turn';
import { newSample, playThese, playTurn, playTurns, send } from '../../../../tools/samples/games';
import { cardOf, oddCard } from '../../../../tools/samples/positions';
import { loadForecaster } from '../../../../tools/strategy-files';
import { cardTotal, emptyCard, withEntry } from '../../rules/card/card';
import { combinationsOf, FACES, sum } from '../../rules/dice/dice';
import { apply, isOver } from '../../rules/game/game';
import { entryOf, legalOffers } from '../../rules/card/offers';
import { fullRounds, RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { seededRandom } from '../random';
import { chancesIn } from './chances';
import { chanceAgainst, fieldOf } from './field';
import { adviceToWin } from './hint';
import { normalBelow } from './outlook';
import { questionIn, situationOf } from './situation';

const classic = loadForecaster(RULESETS.classic);
const chancesOf = ({ game }, forms?) => chancesIn(classic, situationOf(game, forms));
const isSettled = (chance) => chance === 0 || chance === 1;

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
  expect(chancesIn(classic, situation)[0]).toBeCloseTo(own.start().value, 9);

  for (const dice of combinationsOf(5).filter((_, at) => at % 9 === 0)) {
    for (const rollsLeft of [0, 1, 2]) {
      const play = own.lying(dice, rollsLeft);
      const advice = adviceToWin(classic, { card, dice, rollsLeft, rivals });
      expect(advice.chance).toBeCloseTo(play.value, 9);
    }
  }

  const lying = { dice: [2, 5, 5, 5, 5], rollsLeft: 1 };
  const all = [own.lying(lying.dice, 1).totals, ...totals];
  chancesIn(classic, { ...situation, lying }).forEach((chance, seat) => {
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

test('with no extra bonus, a rival is given no chance of more than their card can reach', () => {
  const { most, below } = classic.outlookOf(oddCard(RULESETS.classic, 4, seededRandom(5)));
  expect([below(most) < 1, below(most + 1)]).toEqual([true, 1]);
});

test('all through a game the chances add up to 1, and one that is certain never changes', () => {
  const settled = new Map();
  let sample = newSample(['Ann', 'Ben', 'Cleo'], { rules: 'classic' });
  for (const chance of chancesOf(sample)) expect(chance).toBeCloseTo(1 / 3, 9);
  while (!isOver(sample.game)) {
    for (const now of [send(sample, { type: 'roll', held: 0 }), (sample = playTurn(sample))]) {
      const chances = chancesOf(now);
      expect(sum(chances)).toBeCloseTo(1, 9);
      for (const [seat, chance] of settled) expect(chances[seat]).toEqual(chance);
      if (now === sample)
        chances.forEach((chance, seat) => isSettled(chance) && settled.set(seat, chance));
    }
  }
  expect(settled.size).toBe(3);
});

test('the standings and the hint give one chance, which is 0 or 1 once the last turn is settled', () => {
  const situation = situationOf(oneShort().game);
  const chancesWith = (dice, rollsLeft) => {
    const lying = { dice, rollsLeft };
    const chances = chancesIn(classic, { ...situation, lying });
    expect(adviceToWin(classic, questionIn(oneShort().game, 1, lying)).chance).toBe(chances[1]);
    return chances;
  };
  expect(chancesWith([5, 5, 5, 5, 6], 0)).toEqual([1, 0]);
  expect(chancesWith([6, 6, 6, 6, 6], 2)).toEqual([0, 1]);
  expect(chancesWith([1, 1, 1, 1, 1], 1).some(isSettled)).toBe(false);
});

test('a person with no games starts between Easy and Medium, and then goes by their own totals', () => {
  const players = [null, 'easy', 'medium', 'expert'].map((level) => ({ name: `${level}`, level }));
  const sample = newSample([], { rules: 'classic', players });
  const [person, easy, medium, expert] = chancesOf(sample);
  expect([expert, person, medium, easy].sort((a, b) => a - b)).toEqual([
    easy,
    person,
    medium,
    expert,
  ]);
  const averaging = (total, games) => chancesOf(sample, [{ games, points: games * total }]);
  expect(averaging(150, 20)[0]).toBeLessThan(easy);
  expect(averaging(240, 20)[0]).toBeGreaterThan(medium);
  // One lucky game proves little, and no number of them makes anybody better than best play.
  expect(averaging(280, 1)[0]).toBeLessThan(medium);
  const [lucky, , , best] = averaging(400, 20);
  expect(lucky).toBeCloseTo(best, 9);
});

test('a head start counts towards winning, and a computer that stands in is forecast at its level', () => {
  const players = [
    { name: 'Ann', level: null, headStart: 40 },
    { name: 'Ben', level: null },
  ];
  const sample = newSample([], { rules: 'classic', players });
  expect(chancesOf(sample)[0]).toBeCloseTo(0.75, 1);
  const standIn = apply(sample.game, { type: 'stand-in', seat: 1, level: 'expert' });
  expect(chancesOf({ game: standIn })[0]).toBeCloseTo(0.5, 1);
});

test('a shared win is a certain half', () => {
  const over = send(oneShort(null, [5, 5, 5, 5, 6]), { type: 'score', box: 'chance', column: 1 });
  expect(chancesOf(over)).toEqual([0.5, 0.5]);
});

test('a player who has left has no chance, and threatens nobody', () => {
  const sample = playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 4);
  expect(chancesOf(send(sample, { type: 'leave', seat: 0 }))).toEqual([0, 1]);
});

test('with real dice, a player who is several turns behind is not taken to be losing', () => {
  let sample = newSample(['Ann', 'Ben'], { rules: 'classic', dice: 'real' });
  for (const box of ['ones', 'twos', 'threes']) {
    const entry = { points: THREE_EACH[box] / 3, extra: 0, dice: null };
    sample = send(sample, { type: 'write', seat: 0, box, column: 1, entry });
  }
  expect(chancesOf(sample)[1]).toBeGreaterThan(0.6);
});

test('a lead counts for more once the game is set to end early', () => {
  const led = playThese(
    newSample(['Ann', 'Ben'], { rules: 'classic' }),
    [1, 2, 3, 4, 5],
    'large-straight',
  );
  expect(chancesOf(led)[0]).toBeLessThan(0.6);
  // Ben has one turn: a Yahtzee wins, and a large straight draws.
  const chance = chancesOf(send(led, { type: 'finish-early' }))[1];
  const shareOf = (total) => (Math.sign(total - 40) + 1) / 2;
  expect(chance).toBeCloseTo(bruteForce(emptyCard(RULESETS.classic), shareOf).start().value, 9);
});

test('the normal curve has its known values', () => {
  expect([-1.959964, 0, 1].map(normalBelow)).toEqual(
    [0.025, 0.5, 0.8413447].map((value) => expect.closeTo(value, 6)),
  );
});
