import { expect, test } from 'vitest';
import { KNOWN_RESULTS, resultOf } from '../../../../tests/support/results';
import { newSample, playTurns, send } from '../../../../tools/samples/games';
import { sampleCopy } from '../../../../tools/samples/records';
import { rulesFor } from '$lib/rules/house';
import { RULESETS } from '$lib/rules/rulesets';
import { rivalriesIn } from './head-to-head';
import { coloursIn } from './person-colours';
import { brokenRecords, recordsIn } from './record-holders';
import { rulesOnShow } from './rules-on-show';

const history = (...samples) => samples.map((sample) => sampleCopy(sample).summary).reverse();
const person = (name, more = {}) => ({ name, level: null, ...more });

const held = (records) =>
  records.map(({ kind, value, holders }) =>
    [kind, value, ...holders.map(({ own }) => own.name)].join(' '),
  );
const records = (games, list = {}) =>
  held(recordsIn(games, { rules: 'classic', dice: 'real', ...list }));
const broken = (...samples) => {
  const games = history(...samples);
  return held(brokenRecords(games[0].id, games));
};
const rivalries = (games, elsewhere = () => []) =>
  rivalriesIn(games, elsewhere).map((pair) =>
    pair.map(({ name, wins }) => `${name} ${wins}`).join(', '),
  );

test('a record is held by each person who has reached it, the first to do so first', () => {
  expect(records(history(...KNOWN_RESULTS, resultOf({ ANN: { yahtzee: 50 } })))).toEqual([
    'game 115 Ann',
    'turn 50 Ann Cleo',
    'fiveOfAKinds 1 Ann Cleo',
    'comeback 0',
  ]);
});

test('house rules have records of their own, and a head start wins games but no record', () => {
  const house = { bonus: 50 };
  const players = [person('Ann', { headStart: 200 }), person('Ben')];
  const games = history(
    resultOf({ Ann: {}, Ben: { chance: 20 } }, { players }),
    resultOf({ Cleo: { chance: 30 } }, { house }),
  );
  expect(records(games)[0]).toBe('game 20 Ben');
  expect(records(games, { house })[0]).toBe('game 30 Cleo');
  expect(records(games, { dice: 'app' })[0]).toBe('game 0');
  expect(rivalries(games)).toEqual(['Ann 1, Ben 0']);
});

test('a card that a computer took over holds no record, and neither wins nor loses', () => {
  const left = send(playTurns(newSample(['Ann', 'Ben'], { rules: 'classic' }), 2), {
    type: 'leave',
    seat: 0,
  });
  const games = history(playTurns(send(left, { type: 'stand-in', seat: 0, level: 'easy' })));
  expect(records(games, { dice: 'app' }).join()).toMatch(/^(?!.*Ann).*Ben/);
  expect(rivalries(games)).toEqual([]);
});

test('a record is broken only by beating an earlier game of its list, and only by the best', () => {
  const first = resultOf({ Ann: { chance: 20 } });
  expect(broken(first)).toEqual([]);
  expect(broken(first, resultOf({ Ben: { chance: 20 } }))).toEqual([]);
  expect(broken(first, resultOf({ Ben: { chance: 30 } }, { house: { bonus: 50 } }))).toEqual([]);
  expect(broken(first, resultOf({ Ann: { chance: 25 }, Ben: { yahtzee: 50 } }))).toEqual([
    'game 55 Ben',
    'turn 50 Ben',
  ]);
  const behind = (sixes) => resultOf({ Ann: { sixes }, Ben: { chance: 30 } });
  expect(broken(behind(6), behind(18))).toEqual(['comeback 18 Ben']);
});

test('each pair is told once, its leader first, and people come before computers', () => {
  const players = [person('Ann'), { name: 'Expert bot', level: 'expert' }];
  const againstExpert = playTurns(newSample([], { rules: 'classic', players }));
  const games = history(...Array(5).fill(againstExpert), ...KNOWN_RESULTS);
  expect(rivalries(games)).toEqual([
    'Ann 2, Ben 0',
    'Ann 1, Cleo 1',
    'Ben 1, Cleo 0',
    expect.stringMatching(/Expert bot/),
  ]);
});

test('games on two phones and games round one make one rivalry', () => {
  const games = history(resultOf({ Ann: { chance: 9 }, Ben: {} }), resultOf({ Ben: {} }));
  const elsewhere = ({ seats }) => (seats.length > 1 ? [] : [{ name: 'ann', id: null, total: 6 }]);
  expect(rivalries(games, elsewhere)).toEqual(['ann 2, Ben 0']);
});

test('a person has the colour of their latest game in company, and no two share one', () => {
  const players = [person('Ben', { colour: 1 }), person('Ann', { colour: 0 })];
  const colourOf = coloursIn(
    history(
      resultOf({ Cleo: {}, Ann: {} }),
      resultOf({ Ben: {}, Ann: {} }, { players }),
      resultOf({ Ben: {} }),
    ),
  );
  expect(['ann', 'Ben', 'Cleo', 'Dora'].map(colourOf)).toEqual([0, 1, 2, undefined]);
});

test('rules that were never played give way to the same game, and then to any', () => {
  const forced = { rules: 'yatzy', house: { order: 'down' } } as const;
  const offered = [RULESETS.classic, rulesFor(forced), RULESETS.yatzy];
  expect(rulesOnShow(offered, forced)).toBe(offered[1]);
  expect(rulesOnShow(offered, { rules: 'yatzy', house: { bonus: 100 } })).toBe(offered[2]);
  expect(rulesOnShow(offered.slice(0, 2), { rules: 'yatzy' })).toBe(offered[1]);
  expect(rulesOnShow(offered, { rules: 'triple' })).toBe(offered[0]);
});
