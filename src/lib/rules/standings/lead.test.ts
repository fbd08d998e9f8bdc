import { expect, test } from 'vitest';
import { newSample, playThese, send } from '../../../../tools/samples/games';
import { diceOf } from '../../../../tools/samples/rolls';
import { gapOf, leadersOf, newLead } from './lead';

const start = newSample(['Ann', 'Ben', 'Cleo']);
const afterRound = (...rolls: string[]) =>
  rolls.reduce((sample, dice) => playThese(sample, diceOf(dice), 'chance'), start);

test('the highest totals lead, unless everybody is level', () => {
  expect(leadersOf(start.game.seats)).toEqual([]);
  expect(leadersOf(afterRound('11112', '66665', '56666').game.seats)).toEqual([1, 2]);
  expect(leadersOf(playThese(newSample(['Ann']), diceOf('66665'), 'sixes').game.seats)).toEqual([]);
});

test('the gap is to the best of the others who are still playing', () => {
  const sample = afterRound('11112', '66665', '22222');
  const gaps = ({ game }) => game.seats.map((_, seat) => gapOf(game.seats, seat));
  expect(gaps(sample)).toEqual([-23, 19, -19]);
  expect(gaps(send(sample, { type: 'leave', seat: 1 }))).toEqual([-4, null, 4]);
});

test('passing the leader is news, but a first score, drawing level and staying ahead are not', () => {
  const news = (before, dice: string, box) =>
    newLead(before.game.seats, playThese(before, diceOf(dice), box).game.seats);
  const round = afterRound('11112', '22222', '11113');
  expect(news(round, '66123', 'sixes')).toEqual({ seat: 0, points: 8 });
  expect(news(start, '66123', 'sixes')).toBeNull();
  expect(news(round, '41235', 'fours')).toBeNull();
  expect(news(afterRound('66665', '22222', '11113'), '66123', 'sixes')).toBeNull();
});
