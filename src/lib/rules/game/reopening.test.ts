import { expect, test } from 'vitest';
import { newSample, playTurn, playTurns, send } from '../../../../tools/samples/games';
import { readBack } from '../../../../tools/samples/records';
import { isOver } from './game';
import { costOfReopening } from './reopening';
import { RULESETS } from '../rulesets';
import { isHighScoreCandidate } from '../standings/standings';

const FINISH = { type: 'finish-early' };
const PLAY_ON = { type: 'play-on' };
const REVIEW = { type: 'review' };
const ROLL = { type: 'roll', held: 0 };
const UNDO = { type: 'undo' };
const CHANCE = { type: 'score', box: 'chance', column: 1 };
const CHALLENGE = { challenge: { date: null, practice: false }, hints: false };

const start = (names, options = {}) => newSample(names, { rules: 'classic', ...options });
const sendAll = (sample, ...commands) => commands.reduce(send, sample);
const endedEarly = (names, options) => playTurns(send(start(names, options), FINISH));

/** Plays to the end, and says how each total enters the high scores once it has been stored. */
function entries(sample) {
  const game = readBack(playTurns(sample));
  return game.seats.map((seat) =>
    isHighScoreCandidate(game, seat) ? (seat.hinted ? 'marked' : 'plain') : 'none',
  );
}

test.each([
  ['Play on', [PLAY_ON]],
  ['Undo, then Play on', [UNDO, PLAY_ON, CHANCE]],
])(
  'after the end, %s marks totals only if the review was opened, and makes a challenge practice',
  (_, commands) => {
    const pair = endedEarly(['Ann', 'Ben'], { hints: false });
    expect(entries(sendAll(pair, ...commands))).toEqual(['plain', 'plain']);
    expect(entries(sendAll(pair, REVIEW, ...commands))).toEqual(['marked', 'marked']);
    expect(entries(sendAll(endedEarly(['Ann'], CHALLENGE), ...commands))).toEqual(['none']);
  },
);

test('a slip on “Finish after this round” costs nothing if it is taken back in time', () => {
  const pair = playTurn(send(start(['Ann', 'Ben']), FINISH));
  expect(entries(send(pair, PLAY_ON))).toEqual(['plain', 'plain']);
  expect(entries(sendAll(start(['Ann'], CHALLENGE), FINISH, PLAY_ON))).toEqual(['plain']);
});

test('coming back marks a total only after a review, and only of those who play on', () => {
  const away = playTurns(send(start(['Ann', 'Ben']), { type: 'leave', seat: 1 }), 12);
  const back = { type: 'return', seat: 1 };
  expect(entries(send(away, back))).toEqual(['plain', 'plain']);
  expect(entries(send(playTurn(away), back))).toEqual(['plain', 'plain']);
  const over = send(playTurn(away), REVIEW);
  expect(entries(send(over, back))).toEqual(['plain', 'marked']);
  const { box, column } = over.game.lastScore;
  const undoneFirst = send(playTurns(sendAll(over, UNDO, back), 12), {
    type: 'score',
    box,
    column,
  });
  expect(entries(undoneFirst)).toEqual(['marked', 'marked']);
  expect(send(over, UNDO).game.seats.map(({ hinted }) => hinted)).toEqual([false, false]);
});

test('undoing the last box of a full card costs nothing', () => {
  const over = playTurns(start(['Ann'], CHALLENGE));
  const { box, column } = over.game.lastScore;
  expect(entries(sendAll(over, UNDO, { type: 'score', box, column }))).toEqual(['plain']);
});

test('a computer is never marked, and nor is anybody with real dice, which have no review', () => {
  const players = [{ name: 'Bot', level: 'easy' }];
  const bot = playTurns(sendAll(endedEarly([], { players }), REVIEW, PLAY_ON));
  expect(bot.game.seats[0].hinted).toBe(false);
  const write = { ...CHANCE, type: 'write', seat: 0, entry: { points: 9, extra: 0, dice: null } };
  const real = sendAll(start(['Ann'], { dice: 'real' }), FINISH, write);
  expect(isOver(real.game)).toBe(true);
  expect(send(real, PLAY_ON).game.seats[0]).toMatchObject({ hinted: false });
});

test('coming back after an early finish marks nobody while the review is unseen', () => {
  const away = send(start(['Ann', 'Ben', 'Cat'], { hints: false }), { type: 'leave', seat: 2 });
  const over = send(playTurns(away, 4), FINISH);
  const back = playTurns(send(over, { type: 'return', seat: 2 }));
  expect(entries(send(back, PLAY_ON))).toEqual(['plain', 'plain', 'plain']);
});

test('after a challenge’s review, a last turn that is rolled on is practice', () => {
  const lastTurn = send(playTurns(start(['Ann'], CHALLENGE), 12), ROLL);
  const { box } = RULESETS.classic.boxes.find((_, at) => !lastTurn.game.seats[0].card.entries[at]);
  const over = sendAll(lastTurn, { ...CHANCE, box }, REVIEW);
  expect(entries(over)).toEqual(['plain']);
  expect(costOfReopening(over.game, UNDO)).toBe('practice');
  expect(entries(sendAll(over, UNDO, ROLL, { ...CHANCE, box }))).toEqual(['none']);
});

test('a command has a cost only if it reopens the game', () => {
  const over = endedEarly(['Ann', 'Ben']);
  expect(costOfReopening(over.game, PLAY_ON)).toBe('nothing');
  expect(costOfReopening(send(over, REVIEW).game, PLAY_ON)).toBe('hinted');
  expect(costOfReopening(over.game, { type: 'rename', seat: 0, name: 'Jo' })).toBeUndefined();
  expect(costOfReopening(send(over, PLAY_ON).game, UNDO)).toBeUndefined();
});
