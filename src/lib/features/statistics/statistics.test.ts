import { expect, test } from 'vitest';
import { KNOWN_RESULTS, resultOf } from '../../../../tests/support/results';
import { fillCard, newSample, playThese, playTurns, send } from '../../../../tools/samples/games';
import { sampleCopy } from '../../../../tools/samples/records';
import { cellIndex } from '$lib/rules/card/card';
import { RULESETS } from '$lib/rules/rulesets';
import { peopleIn } from '$lib/features/records/results';
import { statisticsOf } from './statistics';

const history = (...samples) => samples.map((sample) => sampleCopy(sample).summary).reverse();
const ann = (games, filter = {}) =>
  statisticsOf(games, { person: 'ann', rules: 'classic', dice: 'both', ...filter });
const totals = ({ trend }) => trend.map(({ own }) => own.total);

const known = history(...KNOWN_RESULTS);

test('five known games give their counts, best and average; a shared win is a win', () => {
  expect(ann(known)).toMatchObject({ games: 5, contests: 4, wins: 3, best: 115 });
  expect(ann(known).averages).toMatchObject({ total: 46, bonusRate: 0.2, fiveOfAKindRate: 0.2 });
  expect(ann(known).averages.points).toEqual([0, 0, 0, 4, 5, 6, 0, 0, 0, 0, 0, 10, 14]);
  expect(totals(ann(known))).toEqual([20, 10, 115, 55, 30]);
});

test('parted copies of a game count once for a person whose total they share', () => {
  const nearly = playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 25);
  const copy = (id, sample) => sampleCopy(sample, { id }).summary;
  const games = [
    copy('g', playTurns(nearly)),
    copy('g.9-x', send(playTurns(nearly), { type: 'rename', seat: 1, name: 'BEN' })),
    copy('other', playTurns(nearly)),
  ];
  expect(ann(games)).toMatchObject({ games: 2, contests: 2, fullCards: 2 });
  expect(ann(games).trend).toHaveLength(2);
  expect(peopleIn(games).map(({ results }) => results.length)).toEqual([2, 2]);

  const short = playTurns(send(newSample(['Ann'], { rules: 'classic' }), { type: 'finish-early' }));
  expect(ann([...games, copy('g.1-y', short)]).games).toBe(3);
});

test('head to head compares two totals, whoever won the game', () => {
  expect(ann(known).headToHead).toMatchObject([
    { name: 'Ben', won: 2, tied: 1, lost: 0 },
    { name: 'Cleo', won: 1, tied: 0, lost: 1 },
  ]);
});

test('a head start wins games but no average, and house rules and stand-ins count apart', () => {
  const house = { bonus: 50 };
  const players = [
    { name: 'Ann', level: null, headStart: 900 },
    { name: 'Ben', level: null },
  ];
  const start = (options) => newSample(['Ann', 'Ben'], { rules: 'classic', ...options });
  const left = send(playTurns(start(), 2), { type: 'leave', seat: 0 });
  const takenOver = send(left, { type: 'stand-in', seat: 0, level: 'easy' });
  const games = history(
    ...[start({ players }), start({ house }), takenOver].map((one) => playTurns(one)),
  );
  const { best } = ann(history(playTurns(start())));
  expect(ann(games)).toMatchObject({ games: 1, wins: 1, best, headToHead: [{ won: 1, lost: 0 }] });
  expect(ann(games, { person: 'ben' }).headToHead).toMatchObject([{ won: 0, tied: 0, lost: 1 }]);
  expect(ann(games, { house }).games).toBe(1);
});

test('spellings that differ in case are one person, and a computer is nobody’s namesake', () => {
  const players = [
    { name: 'Ben', level: null },
    { name: 'Ann', level: 'easy' },
  ];
  const games = history(...KNOWN_RESULTS, playTurns(newSample([], { rules: 'classic', players })));
  expect(peopleIn(games).map(({ name, results }) => name + results.length)).toEqual([
    'Ann5',
    'Ben4',
    'Cleo2',
  ]);
  const { headToHead } = ann(games, { person: 'ben' });
  expect(headToHead.filter(({ name }) => name === 'Ann').map(({ level }) => level)).toEqual([
    null,
    'easy',
  ]);
});

test('no games give no averages, and one game is its own average', () => {
  expect(ann([])).toMatchObject({ games: 0, wins: 0, best: null, averages: null, trend: [] });
  expect(ann(known.slice(0, 1))).toMatchObject({ games: 1, best: 30, averages: { total: 30 } });
});

test('rulesets stay apart, and real dice can be filtered in or out', () => {
  const games = history(...KNOWN_RESULTS, playTurns(newSample(['Ann'], { rules: 'classic' })));
  expect(['both', 'app', 'real'].map((dice) => ann(games, { dice }).games)).toEqual([6, 1, 5]);
  expect(ann(games, { rules: 'triple' }).games).toBe(0);
});

test('a hinted game is in the trends, and a replayed one is not', () => {
  const solo = (options) => newSample(['Ann'], { rules: 'classic', ...options });
  const games = history(
    resultOf({ Ann: { chance: 9 } }),
    playTurns(send(solo(), { type: 'hint', seat: 0 })),
    playTurns(solo({ challenge: { date: null, rival: null, practice: true } })),
  );
  expect(ann(games).games).toBe(3);
  expect(ann(games).trend.map(({ own }) => own.hinted)).toEqual([false, true]);
});

test('a card that was cut short is a game, but lowers no average', () => {
  const twoTurns = () => playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 2);
  const games = history(
    resultOf({ Ann: { chance: 30 } }),
    playTurns(send(twoTurns(), { type: 'finish-early' })),
    playTurns(send(twoTurns(), { type: 'leave', seat: 0 })),
  );
  expect(ann(games)).toMatchObject({ games: 3, fullCards: 1, averages: { total: 30 } });
  const [{ won, tied, lost }] = ann(games).headToHead;
  expect(won + tied + lost).toBe(1);
});

test('in Triple each column is a chance, and boxes are not multiplied', () => {
  const start = playThese(newSample(['Ann']), [6, 6, 6, 6, 6], 'yahtzee', 3);
  const card = fillCard(
    playThese(start, [6, 6, 6, 6, 6], 'sixes', 3),
    [1, 2, 3, 4, 6],
    () => false,
  );
  const { averages } = ann(history(card), { rules: 'triple' });
  expect(averages).toMatchObject({ bonusRate: 0, extraBonuses: 1 });
  expect(averages.fiveOfAKindRate).toBeCloseTo(1 / 3);
  expect(averages.points[cellIndex(RULESETS.triple, { box: 'sixes', column: 3 })]).toBe(30);
});

test('the best and the averages leave out practice on known dice', () => {
  const challenge = { date: null, rival: null, practice: true };
  const practice = playTurns(newSample(['Ann'], { rules: 'classic', challenge }));
  const { best, averages } = ann(known);
  expect(ann(history(...KNOWN_RESULTS, practice))).toMatchObject({
    games: 6,
    practiceCards: 1,
    best,
    averages,
  });
  expect(ann(history(practice))).toMatchObject({ games: 1, best: null, averages: null });
});

test('two spellings of one name are two people if they sat in one game', () => {
  const played = (...names) => playTurns(newSample(names, { rules: 'classic' }));
  const counts = (...samples) =>
    peopleIn(samples.map((one, at) => sampleCopy(one, { id: `g${at}` }).summary)).map(
      ({ results }) => results.length,
    );
  expect(counts(played('Mia'), played('Mia\u200b'))).toEqual([2]);
  expect(counts(played('Mia'), played('Mia', 'Mia\u200b'))).toEqual([2, 1]);
});

test('a total with house points can win, but is in no best, average or trend', () => {
  const [summary] = history(playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' })));
  const seats = summary.seats.map((seat, at) =>
    at === 0 ? { ...seat, total: 999, housePoints: true, place: 1 } : { ...seat, place: 2 },
  );
  const { best, averages, trend } = ann(known);
  expect(ann([{ ...summary, seats }, ...known])).toMatchObject({
    games: 6,
    wins: 4,
    houseCards: 1,
    best,
    averages,
    trend,
  });
});
