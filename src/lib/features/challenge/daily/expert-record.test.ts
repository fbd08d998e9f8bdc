import { expect, test } from 'vitest';
import { newSample, playTurns, send } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { dailySeed } from './daily-seed';
import { recordAgainstExpert } from './expert-record';

function daily(day, { practice = false, finish = playTurns } = {}) {
  const date = `2027-03-0${day}`;
  const setup = { seed: dailySeed(date), challenge: { date, rival: null, practice } };
  return sampleCopy(finish(newSample(['Ann'], setup))).summary;
}

const expertOn = ({ seed, seats }, lead) => ({ seed, expert: { total: seats[0].total + lead } });

test('each whole first attempt is won, tied or lost, or waits for the Expert to play it', () => {
  const days = [1, 2, 3, 4, 5].map((day) => daily(day));
  const experts = [-1, -50, 0, 1].map((lead, at) => expertOn(days[at], lead));
  expect(recordAgainstExpert(days, experts)).toEqual({
    won: 2,
    tied: 1,
    lost: 1,
    unplayed: [days[4]],
  });
});

test('practice and an early finish are left out of the record', () => {
  const finish = (sample) => send(playTurns(sample, 3), { type: 'finish-early' });
  const days = [daily(1, { practice: true }), daily(2, { finish })];
  const experts = days.map((day) => expertOn(day, -1));
  expect(recordAgainstExpert(days, experts)).toEqual({ won: 0, tied: 0, lost: 0, unplayed: [] });
});
