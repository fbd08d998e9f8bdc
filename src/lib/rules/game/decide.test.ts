import { describe, expect, test } from 'vitest';
import {
  newSample,
  playThese,
  playTurn,
  playTurns,
  refusalOf as refusal,
  rollThese,
  send,
} from '../../../../tools/samples/games';
import { diceOf } from '../../../../tools/samples/rolls';
import { refusalSentence } from '../../i18n/game-words';
import { cardTotal, filledCount } from '../card/card';
import { currentRound, currentSeat, isOver } from './game';
import { rollDice } from '../dice/generator';
import { eventRefusal } from './validity';

const ROLL = { type: 'roll', held: 0 } as const;
const UNDO = { type: 'undo' } as const;
const CHANCE = { type: 'score', box: 'chance', column: 1 } as const;

const total = ({ game }) => cardTotal(game.seats[0].card);
const pair = () => newSample(['Ann', 'Ben']);

describe('a turn', () => {
  test('nothing can be written or held before a roll', () => {
    expect(refusal(pair(), CHANCE)).toBe('Roll first.');
    expect(refusal(pair(), { type: 'roll', held: 1 })).toBe('Roll before you hold a die.');
    expect(refusal(playTurn(pair()), CHANCE)).toBe('Roll first.');
  });

  test('there is no fourth roll', () => {
    expect(refusal([ROLL, ROLL, ROLL].reduce(send, pair()), ROLL)).toMatch(/No rolls are left/);
  });

  test('a roll cannot be spent on five held dice', () => {
    expect(refusal(send(pair(), ROLL), { type: 'roll', held: 31 })).toMatch(/All five/);
  });

  test.each([32, 63, -1, 1.5, NaN])('%d names no set of dice to hold', (held) => {
    expect(refusal(send(pair(), ROLL), { type: 'roll', held })).toMatch(/Only dice on the table/);
  });

  test('each roll comes from the seed, the seat, the round and its number', () => {
    const first = send(playTurns(pair(), 5), ROLL);
    const [one, two] = send(first, { type: 'roll', held: 0b00011 }).game.seats[1].rolls;
    const { seed } = first.setup;
    expect(one.dice).toEqual(rollDice(seed, { seat: 1, round: 2, roll: 0 }));
    expect(two.dice).toEqual(rollDice(seed, { seat: 1, round: 2, roll: 1 }, one.dice, 0b00011));
  });

  test('a box is written once, and only in a column that the card has', () => {
    const again = send(playThese(newSample(['Ann']), diceOf('12346'), 'chance'), ROLL);
    expect(refusal(again, CHANCE)).toBe('Chance ×1 is already filled.');
    const classic = send(newSample(['Ann'], { rules: 'classic' }), ROLL);
    expect(refusal(classic, { ...CHANCE, column: 2 })).toBe('This card has no column 2.');
  });

  test('a forced joker cannot be written elsewhere', () => {
    const start = newSample(['Ann'], { rules: 'classic-joker' });
    const rolled = rollThese(playThese(start, diceOf('12346'), 'yahtzee'), diceOf('22222'));
    expect(refusal(rolled, CHANCE)).toBe('Five 2s must go in Twos.');
  });

  test('with the app’s dice, nobody writes or corrects their own numbers', () => {
    const cell = { box: 'yahtzee', column: 1, entry: { points: 50, extra: 0, dice: null } };
    expect(refusal(pair(), { type: 'write', seat: 0, ...cell })).toMatch(/app’s dice/);
    expect(refusal(pair(), { type: 'correct', seat: 0, edits: [cell] })).toMatch(/real dice/);
  });

  test('a hint marks its player for good, and only where hints are on', () => {
    const hinted = send(playTurn(pair()), { type: 'hint', seat: 0 });
    expect(send(hinted, UNDO).game.seats.map((seat) => seat.hinted)).toEqual([true, false]);
    const strict = newSample(['Ann'], { hints: false });
    expect(refusal(strict, { type: 'hint', seat: 0 })).toMatch(/Hints are off/);
  });
});

describe('undo', () => {
  test('a Yahtzee that is taken back earns no extra afterwards', () => {
    const undone = send(playThese(newSample(['Ann']), diceOf('44444'), 'yahtzee'), UNDO);
    expect(total(send(undone, { type: 'score', box: 'fours', column: 1 }))).toBe(20);
  });

  test('an extra bonus goes with the move that won it', () => {
    const first = playThese(newSample(['Ann']), diceOf('44444'), 'yahtzee');
    const second = playThese(first, diceOf('44444'), 'fours');
    expect([total(second), total(send(second, UNDO))]).toEqual([170, 50]);
  });

  test('an upper bonus goes with the move that won it', () => {
    const sixes = playThese(newSample(['Ann']), diceOf('66666'), 'sixes');
    const won = playThese(playThese(sixes, diceOf('55555'), 'fives'), diceOf('44123'), 'fours');
    expect([total(won), total(send(won, UNDO))]).toEqual([98, 55]);
  });

  test('a roll is never taken back', () => {
    expect(refusal(send(playTurn(pair()), ROLL), UNDO)).toBe('There is nothing to undo.');
    expect(refusal(send(playTurns(pair(), 2), UNDO), UNDO)).toBe('There is nothing to undo.');
  });

  test('computer turns go back whole, even from the middle of one, and replay the same', () => {
    const players = [null, 'easy', 'expert'].map((level) => ({ name: level ?? 'Ann', level }));
    const rolled = send(newSample([], { players }), ROLL);
    const onwards = (sample) => send(playTurn(send(sample, CHANCE)), ROLL);
    const midTurn = onwards(rolled);
    const undone = send(midTurn, UNDO);
    expect(undone.game).toEqual(rolled.game);
    expect(onwards(undone).game).toEqual(midTurn.game);
  });

  test('the score of a player who has left stays', () => {
    const left = send(playTurn(pair()), { type: 'leave', seat: 0 });
    expect(refusal(left, UNDO)).toBe('Ann has left.');
  });
});

describe('finishing early', () => {
  const FINISH = { type: 'finish-early' } as const;

  test('everybody gets the same number of turns', () => {
    const { game } = playTurns(send(playTurns(newSample(['Ann', 'Ben', 'Cat']), 7), FINISH));
    expect(game.seats.map(({ card }) => filledCount(card))).toEqual([3, 3, 3]);
    expect(refusal({ game }, ROLL)).toBe('The game is over.');
  });

  test('nobody plays a round that nobody has begun', () => {
    const { game } = send(playTurns(pair(), 6), FINISH);
    expect([isOver(game), game.lastRound]).toEqual([true, 3]);
    expect(send(send(playTurns(pair(), 6), ROLL), FINISH).game.lastRound).toBe(4);
  });

  test('when only a late player holds up the end, it says what to do', () => {
    const away = playTurns(send(pair(), { type: 'leave', seat: 1 }));
    const catchingUp = playTurns(send(away, { type: 'return', seat: 1 }), 3);
    expect(refusal(catchingUp, FINISH)).toMatch(/still catching up.*choose Leave for Ben/);
  });

  test('Undo takes back the finish, and only then the score before it', () => {
    const round = playTurns(pair(), 2);
    const finished = send(round, FINISH);
    expect(isOver(finished.game)).toBe(true);
    expect(send(finished, UNDO).game).toEqual(round.game);
    expect(currentSeat(send(send(finished, UNDO), UNDO).game)).toBe(1);
    expect(send(send(finished, { type: 'play-on' }), UNDO).game).toEqual(finished.game);
  });

  test('a challenge whose finish is taken back is practice', () => {
    const challenge = { date: null, practice: false };
    const finished = send(playTurn(newSample(['Ann'], { challenge })), FINISH);
    expect(send(finished, UNDO).game.setup.challenge.practice).toBe(true);
  });

  test('the players can change their minds, even after the end', () => {
    const resumed = send(playTurns(send(pair(), FINISH)), { type: 'play-on' });
    expect([isOver(resumed.game), currentRound(resumed.game)]).toEqual([false, 2]);
  });

  test('it cannot cost a high score in what is the last round anyway', () => {
    expect(refusal(playTurns(pair(), 76), FINISH)).toBe('This is already the last round.');
  });
});

describe('the players', () => {
  test('a player who left is skipped, and catches up on coming back', () => {
    const away = playTurns(send(pair(), { type: 'leave', seat: 1 }), 3);
    expect(away.game.seats.map(({ card }) => filledCount(card))).toEqual([3, 0]);
    const back = send(away, { type: 'return', seat: 1 });
    expect([0, 1, 2, 3].map((n) => currentSeat(playTurns(back, n).game))).toEqual([1, 1, 1, 0]);
  });

  test('nobody comes back with more rounds than an early finish allows', () => {
    let sample = playTurns(send(newSample(['Ann', 'Ben']), { type: 'leave', seat: 1 }), 5);
    sample = send(send(sample, { type: 'return', seat: 1 }), { type: 'leave', seat: 0 });
    sample = send(sample, { type: 'finish-early' });
    expect(refusal(sample, { type: 'return', seat: 0 })).toContain('beyond the last round');
    expect(refusal(send(sample, { type: 'play-on' }), { type: 'return', seat: 0 })).toBeUndefined();
  });

  test('nor can an entry from another card give them more', () => {
    const [chance, entry] = [
      { box: 'chance', column: 1 },
      { points: 20, extra: 0, dice: null },
    ];
    let sample = newSample(['Ann', 'Ben'], { dice: 'real' });
    sample = send(sample, { type: 'write', seat: 0, ...chance, entry });
    sample = send(sample, { type: 'finish-early' });
    sample = send(sample, { type: 'write', seat: 1, ...chance, entry });
    const otherCard = { seat: 1, edits: [{ ...chance, column: 2, entry }] };
    const move = { type: 'correct', seat: 0, edits: [{ ...chance, entry: null }], otherCard };
    expect(refusal(sample, move)).toContain('Ben would be beyond the last round');
    expect(total(send(send(sample, { type: 'play-on' }), move))).toBe(0);
  });

  test('two names are swapped in one move, which Undo takes back', () => {
    const before = playTurn(pair());
    const swapped = send(before, { type: 'swap-names', seat: 0, other: 1 });
    expect(swapped.game.seats.map(({ name }) => name)).toEqual(['Ben', 'Ann']);
    expect(swapped.game.seats[0].card).toEqual(before.game.seats[0].card);
    expect(send(swapped, UNDO).game).toEqual(before.game);
    expect(refusal(before, { type: 'swap-names', seat: 0, other: 2 })).toMatch(/no such player/);
  });

  test('the last player cannot leave', () => {
    expect(refusal(newSample(['Ann']), { type: 'leave', seat: 0 })).toMatch(/last player/);
  });

  test('a new name is checked like a first one', () => {
    const rename = (name) => ({ type: 'rename', seat: 0, name });
    expect(send(pair(), rename(' ANN ')).game.seats[0].name).toBe('ANN');
    expect(refusal(pair(), rename('ben'))).toMatch(/already taken/);
    expect(refusal(pair(), rename(' '))).toBe('Type a name.');
    expect(refusal(pair(), rename('x'.repeat(21)))).toMatch(/Too long/);
  });
});

test('a log from outside cannot play out of turn, move a held die or invent a score', () => {
  const dice = diceOf('12346');
  const { game } = rollThese(pair(), dice);
  const score = { ...CHANCE, seat: 0, dice, points: 16, extra: 0 };
  expect(eventRefusal(game, score)).toBeUndefined();
  expect(
    [
      { ...score, seat: 1 },
      { ...score, seat: 2 },
      { ...score, points: 30, dice: diceOf('66666') },
      { type: 'roll', seat: 0, dice: diceOf('66666'), kept: 1 },
      { type: 'finish', round: 40 },
    ].map((event) => refusalSentence(eventRefusal(game, event))),
  ).toEqual([
    'It is Ann’s turn.',
    'There is no such player.',
    'Those dice were not rolled.',
    'Only dice on the table can be held.',
    'The game cannot end after round 40.',
  ]);
});
