import { expect, test } from 'vitest';
import { newSample, playTurns, send } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { dailySeed } from './daily-seed';
import { resultsFrom } from './day-results';
import { chatLines } from './day-words';

const DAY = '2027-03-14';
const seed = dailySeed(DAY);
const at = (date, hour = 12) => new Date(2027, 2, date, hour).getTime();

function daily({ practice = false, finish = playTurns, ...times } = {}) {
  const sample = finish(newSample(['Ann'], { seed, challenge: { date: DAY, practice } }));
  return { ...sampleCopy(sample).summary, startedAt: at(14), finishedAt: at(14), ...times };
}

const game = daily();
const { total } = game.seats[0];
const record = {
  seed,
  easy: { total: 1 },
  medium: { total: 2 },
  expert: { total },
  finished: 'no',
};
const resultOf = (one, kept = record) => resultsFrom(one ? [one] : [], [kept]).get(DAY);

test('a day needs a first attempt with a full card', () => {
  const underWay = (sample) => playTurns(sample, 3);
  const early = (sample) => send(underWay(sample), { type: 'finish-early' });
  for (const options of [{ practice: true }, { finish: underWay }, { finish: early }]) {
    expect(resultOf(daily(options))).toBeUndefined();
  }
  expect(resultOf(game)).toMatchObject({ total, medal: 'silver', late: false });
});

test.each([
  ['over midnight', at(14, 23), at(15, 1), false],
  ['a day early, by a link from further east', at(13), at(13), false],
  ['the next day', at(15, 0), at(15, 1), true],
  ['begun on the day, and finished two days on', at(14), at(16, 0), true],
])('a day played %s', (_, startedAt, finishedAt, late) => {
  expect(resultOf({ ...game, startedAt, finishedAt }).late).toBe(late);
});

test('a day noted as on time stays so in another time zone, and without its game', () => {
  const noted = { ...record, finished: 'onTime' };
  expect(resultOf({ ...game, startedAt: at(15, 7) }, noted).late).toBe(false);
  expect(resultOf(undefined, noted)).toMatchObject({ late: false, total: null, medal: null });
});

test('a day that only the Expert has played has no medal until the others have', () => {
  const old = { ...record, easy: null, medium: null, finished: 'onTime' };
  expect(resultOf(game, old)).toMatchObject({ medal: null, settled: false });
});

test('the lines for a chat give the date, total, medal and streak, and nothing else', () => {
  const before = { seed: dailySeed('2027-03-13'), finished: 'onTime' };
  const lines = (one) => chatLines(resultsFrom([one], [record, before]), DAY).split('\n');
  expect(lines(game)).toEqual([
    '🎲 Thrice · Daily challenge',
    '📅 14 Mar 2027',
    `🥈 ${total} points · Silver`,
    '🔥 Streak: 2 days',
  ]);
  expect(lines({ ...game, startedAt: at(15) }).at(-1)).toBe('🕓 Played late');
});
