import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLUMNS } from '../../rules/card/boxes';
import { FACES } from '../../rules/dice/dice';
import type { GameEvent } from '../../rules/game/events';
import { RULESETS } from '../../rules/rulesets';
import { logText, readLog } from './log-text';

const BOXES = Object.values(RULESETS).flatMap(({ boxes }) => boxes.map(({ box }) => box));

const seat = fc.nat(12);
const dice = fc.array(fc.constantFrom(...FACES), { minLength: 5, maxLength: 5 });
const cell = { box: fc.constantFrom(...BOXES), column: fc.constantFrom(...COLUMNS) };
const entry = { points: fc.nat(50), extra: fc.nat(300), dice: fc.option(dice) };
const awkward = fc.constantFrom(...'%,;"\\\n <2C', '%2C', '🎲', '\ud800', 'م');
const name = fc.string({ unit: awkward, maxLength: 20 }).map((tail) => `A${tail}`);
const type = <T extends string>(...types: T[]) => fc.constantFrom(...types);

const event: fc.Arbitrary<GameEvent> = fc.oneof(
  fc.record({ type: type('roll'), seat, dice, kept: fc.nat(31) }),
  fc.record({ type: type('score'), seat, ...cell, ...entry }),
  fc.record({
    type: type('correct'),
    seat,
    edits: fc.array(fc.record({ ...cell, entry: fc.option(fc.record(entry)) })),
  }),
  fc.record({ type: type('undo') }),
  fc.record({ type: type('hint', 'leave', 'return', 'remove'), seat }),
  fc.record({ type: type('stand-in'), seat, level: type('easy', 'medium', 'expert') }),
  fc.record({ type: type('rename'), seat, name }),
  fc.record({ type: type('join'), name }),
  fc.record({ type: type('join'), name, passedOverByUndo: fc.constant(true) }),
  fc.record({ type: type('return'), seat, afterEnd: fc.constant(true) }),
  fc.constantFrom(
    { type: 'review' },
    { type: 'finish', round: 3, passedOverByUndo: true },
    { type: 'undo', afterEnd: true },
    { type: 'finish', round: 39, afterEnd: true },
  ),
  fc.record({ type: type('swap-names'), seat, other: seat }),
  fc.record({
    type: type('house'),
    seat,
    index: fc.nat(50),
    entry: fc.option(
      fc.record({ points: fc.constantFrom(-999, -1, 50), note: fc.oneof(name, fc.constant('')) }),
    ),
  }),
  fc.record({ type: type('finish'), round: fc.nat(39) }),
);

test('every event is read back as it was written, whatever a name holds', () => {
  fc.assert(
    fc.property(fc.array(event), (log) => void expect(readLog(logText(log))).toEqual(log)),
    { seed: 1, numRuns: 300 },
  );
});

test('the second half of a move between cards keeps its spelling', () => {
  const edits = [
    { box: 'chance', column: 1, entry: { points: 22, extra: 0, dice: null } },
  ] as const;
  const log: GameEvent[] = [{ type: 'correct', seat: 1, edits, paired: true }];
  expect([logText(log), readLog('d1,m1,22,0,;')]).toEqual(['d1,m1,22,0,;', log]);
});

test('the boxes of the first release keep their letters', () => {
  const log = RULESETS.classic.boxes.map(({ box }): GameEvent => ({
    type: 'score',
    seat: 0,
    box,
    column: 1,
    points: 0,
    extra: 0,
    dice: null,
  }));
  expect(logText(log)).toBe([...'abcdefghijklm'].map((letter) => `s0,${letter}1,0,0,;`).join(''));
});

test('the longest name can be read back, even if all of it needs escaping', () => {
  const log: GameEvent[] = [{ type: 'join', name: '%'.repeat(400) }];
  expect(readLog(logText(log))).toEqual(log);
});

test.each([
  ['a seventh face', 'r0,12347,0;'],
  ['four dice', 'r0,1234,0;'],
  ['a sixth held die', 'r0,12345,32;'],
  ['a fourth column', 's0,a4,3,0,;'],
  ['a score with no points', 's0,a1,,,;'],
  ['a second spelling of a seat', 'h01;'],
  ['a blank name', 'j, ;'],
  ['a stray percent sign', 'j,100%;'],
  ['an unknown event', 'z0;'],
  ['an event that is cut short', 'r0,12345,0'],
])('%s cannot be read', (_, text) => {
  expect(readLog(`u;${text}`)).toEqual([{ type: 'undo' }, undefined]);
});
