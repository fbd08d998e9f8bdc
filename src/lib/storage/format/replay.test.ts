import { expect, test } from 'vitest';
import { newSample, playTurns, send } from '../../../../tools/samples/games';
import { sampleCopy } from '../../../../tools/samples/records';
import { cardTotal } from '../../rules/card/card';
import { decide } from '../../rules/game/decide';
import { advance, readGame } from './game-record';

const endedEarly = playTurns(
  send(newSample(['Ann', 'Ben'], { rules: 'classic' }), { type: 'finish-early' }),
);

const withMore = (sample, text) => {
  const { record } = sampleCopy(sample);
  return readGame({ ...record, format: 1, finishedAt: null, log: record.log + text }).value;
};

/** Makes a move, and checks that the game reads back as it was shown. */
function play(loaded, command) {
  const next = advance(loaded, decide(loaded.game, command).value, loaded.record.tray, 1).value;
  expect(readGame(next.record).value.game).toEqual(next.game);
  return next;
}

const marks = ({ game }) => game.seats.map(({ hinted }) => hinted);
const ROLL = { type: 'roll', held: 0 };

test('in a game that format 1 reopened, each person is marked by their next roll', () => {
  const reopened = withMore(endedEarly, 'f13;');
  expect(marks(reopened)).toEqual([false, false]);
  expect(marks(play(reopened, ROLL))).toEqual([true, false]);
});

test('a game that is reopened today, with its review unseen, marks nobody', () => {
  const reopened = play(readGame(sampleCopy(endedEarly).record).value, { type: 'play-on' });
  expect(reopened.record.log).toMatch(/;oe13;$/);
  expect(marks(play(reopened, ROLL))).toEqual([false, false]);
});

test.each([
  ['passes over a join of format 1', 'j', ['Ann 3', 'Ben 0', 'Cat 0']],
  ['takes back a later join', 'k', ['Ann 3', 'Ben 2']],
])('Undo %s', (_, letter, totals) => {
  const pad = newSample(['Ann', 'Ben'], { dice: 'real' });
  const { game } = play(withMore(pad, `s0,a1,3,0,;s1,a1,2,0,;${letter},Cat;`), { type: 'undo' });
  expect(game.seats.map(({ name, card }) => `${name} ${cardTotal(card)}`)).toEqual(totals);
});

test.each([
  ['passes over a finish of formats 1 and 2', 'f', [2, 'Ann 3', 'Ben 2']],
  ['takes back a later finish', 'e', [39, 'Ann 9', 'Ben 2']],
])('Undo in a stored log %s', (_, letter, state) => {
  const pad = newSample(['Ann', 'Ben'], { dice: 'real' });
  const { game } = withMore(pad, `s0,a1,3,0,;s1,a1,2,0,;s0,b1,6,0,;${letter}2;u;`);
  const totals = game.seats.map(({ name, card }) => `${name} ${cardTotal(card)}`);
  expect([game.lastRound, ...totals]).toEqual(state);
});

test('Undo past an older finish cannot give anybody more turns than the rest', () => {
  const pad = newSample(['Ann', 'Ben'], { dice: 'real' });
  const { game } = withMore(pad, 's0,a1,0,0,;s0,b1,0,0,;s0,c1,0,0,;s1,a1,0,0,;c0,a1,,,;f2;');
  expect(decide(game, { type: 'undo' }).error).toEqual({ code: 'beyondLastRound', name: 'Ann' });
});
