import { expect, test } from 'vitest';
import { boxName } from '$lib/i18n/game-words';
import { cardTotal, withEntry } from '$lib/rules/card/card';
import { distinctRolls, FACES, fiveOf, fiveOfAKindFace } from '$lib/rules/dice/dice';
import { apply, currentSeat, type Game } from '$lib/rules/game/game';
import { legalOffers } from '$lib/rules/card/offers';
import { fullRounds, RULESET_IDS, RULESETS } from '$lib/rules/rulesets';
import { seededRandom } from '$lib/strategy/random';
import { lastRound, SCRAPS } from '../../../../../tests/support/positions';
import { newSample, playThese, send } from '../../../../../tools/samples/games';
import { HOUSE_SAMPLES } from '../../../../../tools/samples/house-rules';
import { diceOf } from '../../../../../tools/samples/rolls';
import { seatNeedsSentence } from './standings-words';

const totalOf = (game: Game, seat: number) => cardTotal(game.seats[seat].card);

/** House points put a seat this far behind each of the others. */
const behindBy = (game: Game, seat: number, gap: number) =>
  game.seats.reduce((changed, _, other) => {
    const entry = { points: totalOf(game, seat) + gap - totalOf(game, other), note: '' };
    return other === seat
      ? changed
      : apply(changed, { type: 'house', seat: other, index: 0, entry });
  }, game);

/** What Ben is told, once Ann has finished this far ahead of him. */
function toldLast(gap: number, open, { rules = 'triple', made = {} } = {}) {
  const start = lastRound(newSample(['Ann', 'Ben'], { rules }), open, ({ box }) => made[box]);
  const { game } = playThese(start, SCRAPS, open.box, open.column);
  return seatNeedsSentence(behindBy(game, 1, gap), 1);
}

const CHANCE = { box: 'chance', column: 1 } as const;
const STRAIGHT = { box: 'large-straight', column: 2 } as const;

test('the last player is told what wins, what ties, and when nothing can', () => {
  expect(toldLast(24, STRAIGHT)).toBe('A large straight wins it!');
  expect(toldLast(80, STRAIGHT)).toBe('A large straight draws level.');
  expect(toldLast(81, STRAIGHT)).toBe('The win is out of reach. Finish in style!');
  expect(toldLast(18, CHANCE)).toBe('Needs 19 or more in Chance to win.');
  expect(toldLast(55, { box: 'chance', column: 3 })).toBe(
    'Needs 57 (19 × 3) or more in Chance to win.',
  );
  expect(toldLast(4, CHANCE)).toBe('Any roll wins it!');
  expect(toldLast(-1, CHANCE)).toBe('Nobody can catch up. Enjoy the last turn!');
});

test('the upper bonus and the extra bonus count towards what is needed', () => {
  const uppers = { fives: diceOf('55551'), sixes: diceOf('66661'), threes: diceOf('33312') };
  expect(toldLast(40, { box: 'fours', column: 1 }, { rules: 'classic', made: uppers })).toBe(
    'Needs 8 or more in Fours to win.',
  );
  const made = { yahtzee: fiveOf(2) };
  expect(toldLast(24, CHANCE, { made })).toBe(
    'Needs 25 or more in Chance to win. Five of a kind will do too.',
  );
  expect(toldLast(120, CHANCE, { made })).toBe('Five of a kind (5 or 6) wins it!');
});

test('once the last roll has missed, the win is no longer held out', () => {
  const told = (gap: number, open, ...rolls: string[]) => {
    const start = lastRound(newSample(['Ann', 'Ben']), open);
    const rolled = rolls.reduce(
      (game, dice) => apply(game, { type: 'roll', seat: 1, dice: diceOf(dice), kept: 0 }),
      playThese(start, SCRAPS, open.box, open.column).game,
    );
    return seatNeedsSentence(behindBy(rolled, 1, gap), 1);
  };
  const misses = ['12456', '12456'];
  expect(told(24, STRAIGHT, ...misses)).toBe('A large straight wins it!');
  expect(told(24, STRAIGHT, ...misses, '65432')).toBe('A large straight wins it!');
  expect(told(24, STRAIGHT, ...misses, '12456')).toMatch(/^The win is out of reach/);
  expect(told(18, CHANCE, ...misses, '12456')).toBe('Needs 18 or more this turn to draw level.');
  expect(told(0, STRAIGHT, ...misses, '12456')).toBe('');
});

test('no win is promised that a later player can still take', () => {
  const { game } = lastRound(newSample(['Ann', 'Ben']), STRAIGHT);
  expect(seatNeedsSentence(behindBy(game, 0, 24), 0)).toBe('A large straight takes the lead.');
  expect(seatNeedsSentence(behindBy(game, 0, -80), 0)).toMatch(/^80 points ahead, but/);
  expect(seatNeedsSentence(behindBy(game, 0, -81), 0)).toMatch(/^Nobody can catch up/);
});

test('nothing is needed before the last round, alone, or against players who have left', () => {
  const pair = newSample(['Ann', 'Ben']);
  const deserted = send(lastRound(pair, CHANCE), { type: 'leave', seat: 1 });
  for (const { game } of [pair, lastRound(newSample(['Ann']), CHANCE), deserted]) {
    expect(seatNeedsSentence(game, 0)).toBe('');
  }
});

/** A last round with random cards, rich in five of a kind. One in eight is an early one. */
function randomLastRound(rules, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const names = ['Ann', 'Ben', 'Cleo'].slice(0, pick([2, 3]));
  const round = fullRounds(rules) - (random() < 1 / 8 ? pick([1, 2, 3]) : 0);
  let game = apply(newSample(names, { rules: rules.id, house: rules.house }).game, {
    type: 'finish',
    round,
  });
  const turns = (round - 1) * names.length + pick([...names.keys(), names.length - 1]);
  for (let turn = 0; turn < turns; turn++) {
    const seat = currentSeat(game)!;
    const dice = random() < 0.5 ? fiveOf(pick(FACES)) : pick(distinctRolls());
    const offers = legalOffers(game.seats[seat].card, dice);
    const scoring = offers.filter(({ points }) => points > 0 && random() < 0.3);
    game = apply(game, { type: 'score', seat, ...pick(scoring[0] ? scoring : offers) });
  }
  return game;
}

/** Each way to score each roll, with the total that it gives. */
function endingsOf({ card }) {
  const totals = {};
  return distinctRolls()
    .flatMap((dice) => legalOffers(card, dice))
    .map((offer) => {
      const { box, column, dice, points, extra } = offer;
      const key = `${box} ${column} ${points} ${extra} ${fiveOfAKindFace(dice)}`;
      const total = (totals[key] ??= cardTotal(withEntry(card, offer, offer)));
      return { box, column, dice, total };
    });
}

/** Reads the English, as a player would: which ways of scoring does it say are enough? */
function saysEnough(sentence: string, rules, now: number) {
  const five = /Five of a kind(?: \((.*?)\))? (?:wins|takes|draws|will do)/.exec(sentence);
  const shape = /^A (full house|small straight|large straight) /.exec(sentence);
  const inBox = /^Needs (\d+)(?: \((\d+) × (\d)\))? or more in (.*?) to /.exec(sentence);
  const thisTurn = /^Needs (\d+) or more this turn/.exec(sentence);
  return (ending): boolean => {
    const face = five && fiveOfAKindFace(ending.dice);
    if (face && (five[1] ?? '123456').includes(String(face))) return true;
    const plain = (box) => rules.boxes.find((rule) => rule.box === box)!.points(ending.dice);
    if (shape) return plain(shape[1].replace(' ', '-')) > 0;
    if (inBox) {
      const [, points, dice = points, column = 1, box] = inBox;
      const named = box === boxName(ending.box) && +column === ending.column;
      return named && +points === +dice * +column && plain(ending.box) >= +dice;
    }
    return thisTurn ? ending.total - now >= +thisTurn[1] : sentence.startsWith('Any roll');
  };
}

/** `all` are the seat's endings, and `replies` the most that each later seat can add. */
function check(game: Game, seat: number, sentence: string, all, replies: number[]) {
  const now = totalOf(game, seat);
  const top = totalOf(game, seat ? 0 : 1);
  const bestReply = top + Math.max(0, ...replies);
  const best = Math.max(...all.map(({ total }) => total));

  if (sentence.startsWith('Nobody can')) return expect(now).toBeGreaterThan(bestReply);
  if (sentence.includes('out of reach')) return expect(best).toBeLessThan(top);
  if (sentence.includes(' ahead')) {
    return expect([parseInt(sentence), now > top, now <= bestReply]).toEqual([
      now - top,
      true,
      true,
    ]);
  }
  const said = all.filter(saysEnough(sentence, game.rules, now));
  const level = sentence.includes('level');
  const enough = all.filter(({ total }) => (level ? total === top : total > top));
  const rollsOf = (endings) => endings.map(({ dice }) => dice.join('')).join(' ');
  expect(rollsOf(said), sentence).toBe(rollsOf(enough));
  expect(said.length, sentence).toBeGreaterThan(0);
  if (level) expect(best, sentence).toBe(top);
  if (/\bwins?\b/.test(sentence)) {
    expect(Math.min(...said.map(({ total }) => total)), sentence).toBeGreaterThan(bestReply);
  }
}

test.each([...Object.values(RULESETS), ...HOUSE_SAMPLES])(
  'in $key, every sentence holds for all 252 rolls',
  (rules) => {
    const random = seededRandom(RULESET_IDS.indexOf(rules.id));
    const heard = new Set<string>();
    for (let sample = 0; sample < 40; sample++) {
      const start = randomLastRound(rules, random);
      const seat = currentSeat(start)!;
      const gainsIn = (endings, at) => {
        const now = totalOf(start, at);
        return [...new Set(endings.map(({ total }) => total - now))];
      };
      const later = [...start.seats.keys()].slice(seat + 1);
      const replies = later.map((at) => Math.max(...gainsIn(endingsOf(start.seats[at]), at)));
      const all = endingsOf(start.seats[seat]);
      const gains = gainsIn(all, seat);
      // Mistakes hide where a gain is just enough, or just too little.
      const [some, most] = [gains[Math.floor(random() * gains.length)], Math.max(...gains)];
      for (const gap of [-10, 0, some - 1, some, most - 1, most, most + 1]) {
        const game = behindBy(start, seat, gap);
        const sentence = seatNeedsSentence(game, seat);
        check(game, seat, sentence, all, replies);
        heard.add(sentence);
      }
    }
    const kinds = ['wins it', 'to win', 'the lead', 'level', 'reach', 'ahead', 'Nobody'];
    // One column filled down never has a choice of box.
    if (rules.house?.order !== 'down') kinds.push('this turn');
    if (rules.extraBonus(1) && !rules.house) kinds.push('will do too');
    expect(kinds.filter((kind) => ![...heard].some((one) => one.includes(kind)))).toEqual([]);
  },
);
