import { describe, expect, test } from 'vitest';
import { lastRound, SCRAPS } from '../../../../tests/support/positions';
import { resultOf } from '../../../../tests/support/results';
import {
  newSample,
  playThese,
  playTurn,
  playTurns,
  refusalOf,
  send,
} from '../../../../tools/samples/games';
import { readBack, sampleCopy } from '../../../../tools/samples/records';
import { cardTotal } from '../card/card';
import { needsOf } from '../standings/needs';
import { winners } from '../standings/standings';
import { currentSeat } from './game';

const UNDO = { type: 'undo' } as const;
const seatsOf = (sample) => sampleCopy(sample).summary.seats;
const totals = ({ game }) => game.seats.map(({ name, card }) => `${name} ${cardTotal(card)}`);

describe('a head start', () => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Ben', level: null, headStart: 10 },
  ];

  test('decides the winner, but is no part of the total that lists keep', () => {
    const over = resultOf({ Ann: { chance: 29 }, Ben: { chance: 20 } }, { players });
    expect(winners(over.game)).toMatchObject([{ name: 'Ben', total: 30 }]);
    expect(seatsOf(over)[1]).toMatchObject({ total: 20, headStart: 10, place: 1, candidate: true });
    expect(readBack(over)).toEqual(over.game);
  });

  test('counts in what a last turn needs', () => {
    const last = lastRound(newSample([], { players }), { box: 'chance', column: 1 });
    const { game } = playThese(last, SCRAPS, 'chance');
    expect(needsOf(game, 1)).toMatchObject({ code: 'inCell', goal: 'win', points: 9 });
  });

  test('goes with its player when names are swapped', () => {
    const swapped = send(newSample([], { players }), { type: 'swap-names', seat: 0, other: 1 });
    expect(totals(swapped)).toEqual(['Ben 10', 'Ann 0']);
    expect(totals(send(swapped, UNDO))).toEqual(['Ann 0', 'Ben 10']);
  });
});

describe('a computer that stands in', () => {
  const STAND_IN = { type: 'stand-in', seat: 1, level: 'medium' } as const;
  const RETURN = { type: 'return', seat: 1 } as const;
  const pair = playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 2);
  const away = send(pair, { type: 'leave', seat: 1 });
  const standing = send(away, STAND_IN);

  test('plays the card and hands it back, and the card enters no high score', () => {
    expect(standing.game.seats[1]).toMatchObject({ level: 'medium', left: false });
    expect(seatsOf(standing)[1].level).toBeNull();
    const over = playTurns(send(playTurns(standing, 2), RETURN));
    expect(over.game.seats[1].level).toBeNull();
    expect(seatsOf(over)).toMatchObject([
      { candidate: true },
      { candidate: false, takenOver: true },
    ]);
    expect(readBack(over)).toEqual(over.game);
  });

  test('costs nothing until it has moved, and Undo does not hide that it has', () => {
    expect(seatsOf(playTurns(send(standing, RETURN)))[1].candidate).toBe(true);
    expect(send(playTurns(standing, 2), UNDO).game.seats[1].takenOver).toBe(true);
  });

  test('that never has to move leaves the card its person’s own', () => {
    const annDone = send(playTurns(pair, 23), { type: 'leave', seat: 0 });
    const over = playTurns(send(annDone, { ...STAND_IN, seat: 0 }));
    expect(seatsOf(over)[0]).toMatchObject({ candidate: true, level: null });
  });

  test('is only for a person who has left a game with app dice', () => {
    expect(refusalOf(pair, STAND_IN)).toContain('Ben');
    const pad = send(newSample(['Ann', 'Ben'], { dice: 'real' }), { type: 'leave', seat: 1 });
    expect(refusalOf(pad, STAND_IN)).toContain('real dice');
    expect(refusalOf(standing, UNDO)).toContain('Ben');
  });
});

describe('somebody who joined by mistake', () => {
  const write = (seat, points) => ({
    type: 'write',
    seat,
    box: 'chance',
    column: 1,
    entry: { points, extra: 0, dice: null },
  });
  const remove = (seat) => ({ type: 'remove', seat }) as const;
  const joins = ['Cleo', 'Dev'].map((name) => ({ type: 'join', name }));
  const table = [...joins, write(0, 20), write(3, 9)].reduce(
    send,
    newSample(['Ann', 'Ben'], { dice: 'real' }),
  );

  test('can be removed while their card is empty, whoever has scored or joined since', () => {
    const removed = send(table, remove(2));
    expect(totals(removed)).toEqual(['Ann 20', 'Ben 0', 'Dev 9']);
    expect(currentSeat(removed.game)).toBe(1);
    expect(readBack(removed)).toEqual(removed.game);
    expect(send(removed, UNDO).game).toEqual(table.game);
    for (const seat of [1, 3]) expect(refusalOf(table, remove(seat))).toContain('empty card');
  });

  test('is not brought back by Undo once their name is another’s', () => {
    const renamed = send(send(table, remove(2)), { type: 'rename', seat: 0, name: 'Cleo' });
    expect(refusalOf(renamed, UNDO)).toContain('already taken');
  });
});

test('no rename, join or swap gives a person a computer’s name', () => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Easy bot', level: 'easy' },
  ];
  const duel = playTurn(newSample([], { players }));
  const refusals = [
    refusalOf(duel, { type: 'rename', seat: 0, name: 'Expert bot' }),
    refusalOf(duel, { type: 'swap-names', seat: 0, other: 1 }),
    refusalOf(newSample(['Ann'], { dice: 'real' }), { type: 'join', name: 'Bot 2' }),
  ];
  expect(refusals).toEqual(Array(3).fill('That is a computer’s name. Choose another.'));
  expect(refusalOf(duel, { type: 'rename', seat: 1, name: 'Bot 2' })).toBeUndefined();
});
