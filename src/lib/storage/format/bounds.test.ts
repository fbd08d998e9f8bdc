import { afterEach, expect, test, vi } from 'vitest';
import { newSample, playThese, refusalOf, send } from '../../../../tools/samples/games';
import { readBack } from '../../../../tools/samples/records';
import { diceOf } from '../../../../tools/samples/rolls';
import { damageSentence } from '../../i18n/damage-words';
import { possiblePoints } from '../../rules/card/boxes';
import { distinctRolls, FACES, fiveOf } from '../../rules/dice/dice';
import { RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { boundsRefusal } from './bounds';

afterEach(() => vi.restoreAllMocks());

const FOURS = diceOf('44444');
const entry = (points, extra = 0, dice = null) => ({ points, extra, dice });
const write = (box, entry) => ({ type: 'write', seat: 0, box, column: 1, entry });

test('a saved game keeps its extra bonus when the rules come to give another', () => {
  const saved = playThese(playThese(newSample(['Ann']), FOURS, 'yahtzee'), FOURS, 'fours');
  vi.spyOn(RULESETS.triple, 'extraBonus').mockReturnValue(50);
  expect(readBack(saved).seats[0].turns[1]).toMatchObject({ points: 20, extra: 100 });
});

test('a saved joker stands when the rules drop jokers, though a new one is refused', () => {
  const start = newSample(['Ann'], { rules: 'classic-joker', dice: 'real' });
  const joker = write('large-straight', entry(40, 100, FOURS));
  const saved = send(start, joker);
  vi.spyOn(RULESETS, 'classic-joker', 'get').mockReturnValue(RULESETS.classic);
  const read = readBack(saved);
  expect(read.seats[0].card.entries).toEqual(saved.game.seats[0].card.entries);
  const refused = 'Large straight cannot hold 40 for 4 4 4 4 4.';
  expect(refusalOf({ game: readBack(start) }, joker)).toEqual(refused);
  expect(refusalOf({ game: read }, { type: 'correct', seat: 0, edits: [joker] })).toEqual(refused);
});

test.each([
  ['ones', entry(999), 'Ones cannot hold 999.'],
  ['threes', entry(10), 'Threes cannot hold 10.'],
  ['full-house', entry(24), 'Full house cannot hold 24.'],
  ['chance', entry(31), 'Chance cannot hold 31.'],
  ['chance', entry(4), 'Chance cannot hold 4.'],
  ['chance', entry(30, 0, diceOf('12346')), 'Chance cannot hold 30 for 1 2 3 4 6.'],
  ['fives', entry(20, 0, FOURS), 'Fives cannot hold 20 for 4 4 4 4 4.'],
  ['fours', entry(20, 150), '20 in Fours cannot earn an extra bonus of 150.'],
  ['ones', entry(0, 0, [7, 2, 3, 4, 5]), 'Move 1 cannot be read.'],
])('a stored game is refused if no rules could give it: %s %j', (box, entry, cause) => {
  const log = [{ type: 'score', seat: 0, box, column: 1, ...entry }];
  const read = readBack({ ...newSample(['Ann'], { dice: 'real' }), log });
  expect(damageSentence(read)).toMatch(cause);
});

test.each([
  ['classic', 'full-house', entry(21), 'Full house cannot hold 21.'],
  ['classic', 'one-pair', entry(10), 'no such box'],
  ['classic-joker', 'fours', entry(20, 50), 'cannot earn an extra bonus of 50.'],
  ['kniffel', 'fours', entry(20, 100), 'cannot earn an extra bonus of 100.'],
  ['yatzy', 'small-straight', entry(30), 'Small straight cannot hold 30.'],
  ['yatzy', 'one-pair', entry(7), 'One pair cannot hold 7.'],
  ['yatzy', 'yahtzee', entry(50), 'no such box'],
])('a stored game of %s cannot hold what belongs to another: %s %j', (rules, box, entry, cause) => {
  const log = [{ type: 'score', seat: 0, box, column: 1, ...entry }];
  const read = readBack({ ...newSample(['Ann'], { rules, dice: 'real' }), log });
  expect(damageSentence(read)).toMatch(cause);
});

test.each(['classic', 'classic-joker', 'kniffel', 'yatzy'])(
  'in %s, a second five of a kind may be stored in any box by that house rule',
  (rules) => {
    const house = { secondFive: 'any-box', fiveAlikeIsFullHouse: true };
    const start = newSample(['Ann'], { rules, house, dice: 'real' });
    const { boxes, fiveOfAKindBox } = start.game.rules;
    const first = send(start, write(fiveOfAKindBox, entry(50, 0, FOURS)));
    for (const rule of boxes.filter(({ box }) => box !== fiveOfAKindBox)) {
      const second = send(
        first,
        write(rule.box, entry(Math.max(...possiblePoints(rule)), 50, FOURS)),
      );
      expect(readBack(second)).toEqual(second.game);
    }
  },
);

test.each(RULESET_IDS)('all that the rules of %s can give may be stored', (rules) => {
  const { boxes, columns, extraBonus, hasJokers, jokerPoints } = RULESETS[rules];
  const extras = [0, ...columns.map(extraBonus)];
  const refusals = boxes.flatMap((rule) =>
    [
      ...distinctRolls().map((dice) => entry(rule.points(dice), 0, dice)),
      ...(hasJokers ? FACES : []).map((face) => entry(jokerPoints(rule, face), 0, fiveOf(face))),
      ...possiblePoints(rule).flatMap((points) => extras.map((extra) => entry(points, extra))),
    ].flatMap((given) => boundsRefusal({ rules }, rule.box, given) ?? []),
  );
  expect(refusals).toEqual([]);
});
