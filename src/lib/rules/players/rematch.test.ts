import { expect, test } from 'vitest';
import { resultOf } from '../../../../tests/support/results';
import { newSample, playTurns, send } from '../../../../tools/samples/games';
import { coloursOf } from './colours';
import { rematchPlayers, seriesOf } from './rematch';

const colours = (players) => players.map(({ name, colour }) => `${name} ${colour}`);
const series = ({ game }) => seriesOf(game).map(({ name, wins }) => `${name} ${wins}`);

/** The rematch of a game, played to the end and won by these. */
function rematch({ game }, ...winners: string[]) {
  const players = rematchPlayers(game);
  const cards = players.map(({ name }) => [name, winners.includes(name) ? { chance: 30 } : {}]);
  return resultOf(Object.fromEntries(cards), { players });
}

test('a rematch is begun by the next player, without those who left, and each keeps their colour', () => {
  const three = newSample(['Ann', 'Ben', 'Cleo']);
  const second = newSample([], { players: rematchPlayers(three.game) });
  expect(colours(second.setup.players)).toEqual(['Ben 1', 'Cleo 2', 'Ann 0']);
  const third = rematchPlayers(send(second, { type: 'leave', seat: 1 }).game);
  expect(colours(third)).toEqual(['Ann 0', 'Ben 1']);
});

test('in a rematch, a colour goes with its player when names are swapped', () => {
  const second = newSample([], { players: rematchPlayers(newSample(['Ann', 'Ben']).game) });
  const { game } = send(second, { type: 'swap-names', seat: 0, other: 1 });
  expect(colours(game.seats)).toEqual(['Ann 0', 'Ben 1']);
});

test('somebody who joins gets a colour that nobody has', () => {
  expect(coloursOf([{ colour: 2 }, { colour: 0 }, {}])).toEqual([2, 0, 1, 3, 4, 5, 6, 7]);
  expect(coloursOf([{ colour: 1 }, { colour: 1 }]).slice(0, 2)).toEqual([1, 0]);
});

test('the series counts each win at the start and at the end, and a shared win for both', () => {
  const first = resultOf({ Ann: { chance: 30 }, Ben: {} });
  expect(series(first)).toEqual([]);
  expect(series(newSample([], { players: rematchPlayers(first.game) }))).toEqual([
    'Ann 1',
    'Ben 0',
  ]);
  const second = rematch(first, 'Ben');
  expect(series(second)).toEqual(['Ann 1', 'Ben 1']);
  expect(series(rematch(rematch(second, 'Ben'), 'Ann', 'Ben'))).toEqual(['Ben 3', 'Ann 2']);
});

test('a rematch keeps a head start, and seats a person whose card a computer won with', () => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Ben', level: null, headStart: 500 },
  ];
  const away = send(newSample([], { rules: 'classic', players }), { type: 'leave', seat: 1 });
  const { game } = playTurns(send(away, { type: 'stand-in', seat: 1, level: 'easy' }));
  expect(rematchPlayers(game)).toEqual([
    { name: 'Ben', level: null, headStart: 500, colour: 1, wins: 0 },
    { name: 'Ann', level: null, colour: 0, wins: 0 },
  ]);
});
