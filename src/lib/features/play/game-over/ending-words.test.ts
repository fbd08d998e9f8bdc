import { expect, test } from 'vitest';
import { brokenRecords } from '$lib/features/records/record-holders';
import { fiveOf } from '$lib/rules/dice/dice';
import { rankScores } from '$lib/storage/high-scores';
import { resultOf } from '../../../../../tests/support/results';
import { newSample, playThese, send } from '../../../../../tools/samples/games';
import { sampleCopy } from '../../../../../tools/samples/records';
import { diceOf } from '../../../../../tools/samples/rolls';
import { headingWords, marginSentence, isWon, praiseWords } from './ending-words';
import { newBests } from './new-best';

const stored = (...samples) =>
  samples.map((sample, at) => sampleCopy(sample, { id: `game${at}` }).summary);

/** What is said to each seat of the last of these games. */
function praise(...samples) {
  const { game } = samples.at(-1);
  const highScores = rankScores(stored(...samples));
  const gameId = `game${samples.length - 1}`;
  const bests = newBests(gameId, stored(...samples));
  const broken = brokenRecords(gameId, stored(...samples));
  const ending = { gameId, game, highScores, newBests: bests, broken, old: false };
  return game.seats.map((_, seat) => praiseWords(ending, seat));
}

test('the margin is to the runner-up', () => {
  const margin = (cards) => marginSentence(resultOf(cards).game, null);
  expect(margin({ Ann: {}, Ben: { chance: 30 }, Cleo: { chance: 29 } })).toBe('Won by 1 point!');
  expect(margin({ Ann: {}, Ben: {} })).toBe('A dead heat!');
  expect(margin({ Ann: {} })).toBe('');
});

test('beating the Expert is the news, at the table or in the daily', () => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Robo', level: 'expert' },
  ];
  const duel = (ann, robo) => {
    const start = send(newSample([], { players }), { type: 'finish-early' });
    return playThese(playThese(start, fiveOf(ann), 'chance'), fiveOf(robo), 'chance').game;
  };
  expect(marginSentence(duel(6, 5), null)).toBe('You beat the Expert by 5 points!');
  expect([isWon(duel(6, 5), null), isWon(duel(5, 6), null)]).toEqual([true, false]);
  expect(marginSentence(duel(5, 6), null)).toBe('Won by 5 points!');

  const { game } = resultOf({ Ann: {} });
  const daily = (lead, heading?) => ({
    heading,
    won: false,
    medals: { medal: lead > 0 ? 'gold' : 'silver', rival: 'expert', lead },
  });
  expect(headingWords(game, daily(3))).toBe('Ann wins gold');
  expect(headingWords(game, daily(0))).toBe('Ann wins silver');
  expect(marginSentence(game, daily(0))).toBe('1 short of gold');
  expect(marginSentence(game, daily(3))).toBe('You beat the Expert by 3 points!');

  const lostToFriend = daily(3, 'Ben beats Ann');
  expect(headingWords(game, lostToFriend)).toBe('Ben beats Ann');
  expect(marginSentence(game, lostToFriend)).toBe('You beat the Expert by 3 points!');
  expect(isWon(game, lostToFriend)).toBe(false);
});

test('beating a card that the Expert only finished is not beating the Expert', () => {
  const begun = send(newSample(['Ann', 'Ben']), { type: 'finish-early' });
  const away = [
    { type: 'leave', seat: 1 },
    { type: 'stand-in', seat: 1, level: 'expert' },
  ].reduce(send, begun);
  const over = playThese(playThese(away, diceOf('66665'), 'chance'), diceOf('11112'), 'chance');
  expect(praise(over)[0]).toMatch(/^Best turn/);
});

test('each person is told the rarest good thing that is true', () => {
  const game = resultOf({
    Ann: { yahtzee: 50, chance: 30, 'large-straight': 40, 'small-straight': 30 },
    Ben: { fours: 16, fives: 25, sixes: 24 },
    Cleo: { 'full-house': 25, chance: 20 },
  });
  expect(praise(game)).toEqual([
    'Came back from 100 points behind',
    'Earned 35 bonus points',
    'Best turn: 25 points in Full house',
  ]);
  expect(praise(resultOf({ Ann: { yahtzee: 50 } }))).toEqual(['Rolled five of a kind']);
  const blank = playThese(
    send(newSample(['Ann']), { type: 'finish-early' }),
    diceOf('22345'),
    'ones',
  );
  expect(praise(blank)).toEqual(['']);
});

test('a lead that was only a slip of the pencil makes no comeback', () => {
  const slipped = resultOf({ Ann: { chance: 30 }, Ben: { sixes: 24 } });
  expect(praise(slipped)[0]).toBe('Came back from 24 points behind');
  const edits = [{ box: 'sixes', column: 1, entry: { points: 0, extra: 0, dice: null } }];
  expect(praise(send(slipped, { type: 'correct', seat: 1, edits }))[0]).toMatch(/^Best turn/);
});

test('making up a head start is no comeback', () => {
  const players = [
    { name: 'Ann', level: null },
    { name: 'Ben', level: null, headStart: 20 },
  ];
  const [toAnn] = praise(resultOf({ Ann: { chance: 30 }, Ben: {} }, { players }));
  expect(toAnn).toBe('Best turn: 30 points in Chance');
});

test('a high score is cheered in the top half of the list, once it has beaten an earlier game', () => {
  const first = resultOf({ Ann: { chance: 20 }, Ben: { chance: 10 }, Cleo: {} });
  const second = resultOf({ Ann: { chance: 30 }, Ben: { chance: 8 } });
  expect(praise(first).join()).not.toMatch(/high score/i);
  expect(praise(first, second)).toEqual([
    'New high score: 1st, the record!\nRecord broken! Best turn: 30',
    'Best turn: 8 points in Chance',
  ]);
});

test('a new best beats all of that person’s earlier totals, and a first game is none', () => {
  const first = resultOf({ Ann: { chance: 30 }, Ben: { chance: 10 } });
  const second = resultOf({ ann: { chance: 30 }, ben: { chance: 11 }, Cleo: { chance: 12 } });
  const games = stored(first, second, resultOf({ Ben: { chance: 29 } }));
  expect(games.map(({ id }) => newBests(id, games))).toEqual([[], [1], [0]]);
  expect(praise(first, second)[1]).toBe('A new personal best!');
});
