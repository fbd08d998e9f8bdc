import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newSample, refusalOf, send } from '../../../../tools/samples/games';
import { diceOf } from '../../../../tools/samples/rolls';
import { COLUMNS, possiblePoints } from './boxes';
import { cardTotal, cellsOf, emptyCard, withEntry } from './card';
import { decide } from '../game/decide';
import { distinctRolls, FACES, fiveOf, fiveOfAKindFace } from '../dice/dice';
import { currentSeat, isOver } from '../game/game';
import { entryOf, offersFor } from './offers';
import { boxRule, RULESET_IDS, RULESETS } from '../rulesets';
import {
  cardWhenWritten,
  choicesFor,
  extrasNoLongerAllowed,
  extrasNowAllowed,
  fiveOfAKindChoices,
  movedEntry,
} from './scorepad';
import { standings, winners } from '../standings/standings';

const SEED = 4;
const BOXES = RULESETS.classic.boxes.map(({ box }) => box);

const value = (points: number, extra = 0) => ({ points, extra, dice: null });
const pad = (rules = 'triple', names = ['Ann', 'Ben']) => newSample(names, { rules, dice: 'real' });
const write = (seat, box, entry, column = 1) => ({ type: 'write', seat, box, column, entry });
const correct = (seat, ...edits) => ({ type: 'correct', seat, edits });
const cardWith = (rules, edits) =>
  edits.reduce((card, edit) => withEntry(card, edit, edit.entry), emptyCard(RULESETS[rules]));
const fifty = (column) => ({ box: 'yahtzee', column, entry: value(50) });

/** A card for each state of the Yahtzee boxes, with the upper boxes open and with them filled. */
function tellingCards(rules) {
  const { columns, fiveOfAKindBox } = RULESETS[rules];
  const uppers = columns.flatMap((column) =>
    BOXES.slice(0, 6).map((box) => ({ box, column, entry: value(0) })),
  );
  const yahtzees = [
    [],
    [fifty(1)],
    columns.map(fifty),
    [...columns.map(fifty), { ...fifty(1), entry: value(0) }],
  ];
  return yahtzees.flatMap((edits) =>
    [[], uppers, ...[0, 1].map((half) => uppers.filter((_, at) => at % 2 === half))].map((upper) =>
      cardWith(rules, [...edits.map((edit) => ({ ...edit, box: fiveOfAKindBox })), ...upper]),
    ),
  );
}

const resultOf = ({ box, column }, { points, extra }) => `${box} ${column} ${points} ${extra}`;

describe.each(RULESET_IDS)('%s', (rules) => {
  /** For each card, what the 252 rolls offer. Rolls with the same result in a cell count once. */
  const rolled = tellingCards(rules).map((card) => {
    const offers = new Map();
    for (const dice of distinctRolls()) {
      const face = fiveOfAKindFace(dice);
      for (const offer of offersFor(card, dice))
        offers.set(`${resultOf(offer, offer)} ${face}`, offer);
    }
    const results = new Set([...offers.values()].map((offer) => resultOf(offer, offer)));
    return { card, offers: [...offers.values()], results };
  });
  const made = new Set(rolled.flatMap(({ results }) => [...results]));

  test('tapping the dice and choosing a value agree, for all 252 rolls', () => {
    const disagreeing = rolled.flatMap(({ card, offers }) =>
      offers.filter((offer) => {
        const face = fiveOfAKindFace(offer.dice);
        const chip =
          face && fiveOfAKindChoices(card, offer).find(({ faces }) => faces.includes(face));
        const chosen = chip
          ? chip.entry
          : possiblePoints(boxRule(RULESETS[rules], offer.box))
              .map((points) => value(points))
              .find(({ points }) => points === offer.points);
        return chosen?.points !== offer.points || chosen.extra !== offer.extra;
      }),
    );
    expect(disagreeing).toEqual([]);
  });

  test('every value on offer is what some roll scores on that card', () => {
    const wrong = rolled.flatMap(({ card, results }) =>
      offersFor(card, fiveOf(1)).flatMap(({ box, column }) =>
        choicesFor(card, { box, column })
          .values.map(({ entry }) => resultOf({ box, column }, entry))
          .filter((result) => !results.has(result)),
      ),
    );
    expect(wrong).toEqual([]);
  });

  test('a value is accepted exactly when some roll can make it', () => {
    const { game } = pad(rules);
    const wrong = [];
    for (const { box, column } of [RULESETS.triple, RULESETS.yatzy]
      .map(emptyCard)
      .flatMap(cellsOf)) {
      for (const points of [...Array(52).keys(), -1, 2.5, NaN, 100]) {
        for (const extra of [0, 50, 100, 200, 300, -100]) {
          const name = `${box} ${column} ${points} ${extra}`;
          const entry = value(points, extra);
          const ways = [write(0, box, entry, column), correct(0, { box, column, entry })];
          if (ways.some((way) => decide(game, way).ok !== made.has(name))) wrong.push(name);
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  test('after any entries, corrections and undos, the totals are those of a paper pad', () => {
    const boxes = RULESETS[rules].boxes.map(({ box }) => box);
    const bonus = rules === 'yatzy' ? 50 : 35;
    const edit = fc
      .record({ box: fc.constantFrom(...boxes), column: fc.constantFrom(1, 1, 1, 2, 3) })
      .chain((cell) => {
        const plain = fc.constantFrom(
          ...[...possiblePoints(boxRule(RULESETS[rules], cell.box))].reverse(),
        );
        const entry = fc.record({
          points: fc.oneof({ weight: 5, arbitrary: plain }, fc.nat(50)),
          extra: fc.constantFrom(0, 0, 0, 0, 0, 0, 50, 100, 200),
          dice: fc.constant(null),
        });
        return fc.option(entry).map((entry) => ({ ...cell, entry }));
      });
    const command = fc.oneof(
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.nat(1), edit)
          .map(([seat, { box, column, entry }]) => write(seat, box, entry ?? value(0), column)),
      },
      fc
        .tuple(fc.nat(1), fc.array(edit, { minLength: 1, maxLength: 2 }))
        .map(([seat, edits]) => correct(seat, ...edits)),
      fc.constant({ type: 'undo' }),
    );

    /** Adds up a list of pencil marks, in which a later one for a box rubs out an earlier. */
    function paperTotal(marks) {
      const boxes = new Map(marks.map((mark) => [mark.box + mark.column, mark]));
      const upper = { 1: 0, 2: 0, 3: 0 };
      let total = 0;
      for (const { box, column, entry } of [...boxes.values()].filter((mark) => mark.entry)) {
        total += entry.points * column + entry.extra;
        if (/^(one|two|three|four|five|sixe)s$/.test(box)) upper[column] += entry.points;
      }
      return COLUMNS.reduce(
        (sum, column) => sum + (upper[column] >= 63 ? bonus * column : 0),
        total,
      );
    }

    let accepted = 0;
    fc.assert(
      fc.property(fc.array(command, { minLength: 40, maxLength: 150, size: 'max' }), (commands) => {
        let sample = pad(rules);
        const standing = [];
        for (const command of commands) {
          const { ok } = decide(sample.game, command);
          if (command.type === 'undo') expect(ok).toBe(standing.length > 0);
          if (!ok) continue;
          accepted++;
          const marks = (command.edits ?? [command]).filter(({ entry }) => entry);
          expect(marks.filter((mark) => !made.has(resultOf(mark, mark.entry)))).toEqual([]);
          sample = send(sample, command);
          if (command.type === 'undo') standing.pop();
          else standing.push(command);
          const paper = [0, 1].map((seat) =>
            paperTotal(standing.filter((c) => c.seat === seat).flatMap((c) => c.edits ?? c)),
          );
          expect(sample.game.seats.map(({ card }) => cardTotal(card))).toEqual(paper);
          expect(standings(sample.game)[0].total).toBe(Math.max(...paper));
        }
      }),
      { seed: SEED, numRuns: 10 },
    );
    expect(accepted).toBeGreaterThan(150);
  });

  test('whatever the dice or the chip offer can be written', () => {
    const { game } = pad(rules);
    const refused = tellingCards(rules)
      .flatMap((card) =>
        FACES.flatMap((face) => offersFor(card, fiveOf(face))).flatMap((offer) =>
          [entryOf(offer), ...fiveOfAKindChoices(card, offer).map(({ entry }) => entry)].map(
            (entry) => write(0, offer.box, entry, offer.column),
          ),
        ),
      )
      .filter((command) => !decide(game, command).ok);
    expect(refused).toEqual([]);
  });
});

test('points that the given dice do not make are refused, with the cause', () => {
  const entry = { points: 12, extra: 0, dice: diceOf('33345') };
  const reason = (entry) => refusalOf(pad(), write(0, 'threes', entry));
  expect(reason(entry)).toBe('Threes cannot hold 12 for 3 3 3 4 5.');
  expect(reason({ ...entry, points: 9, extra: 100 })).toMatch(/cannot earn an extra bonus/);
});

test('the chip asks for the face only where the face matters', () => {
  const card = cardWith('triple', [fifty(1)]);
  const choices = (box, column = 1) => fiveOfAKindChoices(card, { box, column });
  expect(choices('full-house')).toMatchObject([{ faces: FACES, entry: value(0, 100) }]);
  expect(choices('chance').map(({ entry }) => entry.points)).toEqual([5, 10, 15, 20, 25, 30]);
  expect(choices('chance', 2)).toEqual([]);
});

test('the forced joker warns, and does not block', () => {
  const sample = send(pad('classic-joker'), write(0, 'yahtzee', value(50)));
  const cell = { box: 'chance', column: 1 };
  const [ones] = fiveOfAKindChoices(sample.game.seats[0].card, cell);
  expect(ones.refusal).toEqual({ code: 'mustGoInUpperBox', face: 1 });
  expect(cardTotal(send(sample, write(0, 'chance', ones.entry)).game.seats[0].card)).toBe(155);
});

test('a correction that takes away the Yahtzee behind an extra bonus is noticed, not acted on', () => {
  const sample = [
    write(0, 'yahtzee', value(50)),
    write(0, 'fours', value(20, 100)),
    write(0, 'yahtzee', value(50), 2),
    write(0, 'fours', value(20, 100), 2),
  ].reduce(send, pad());
  const { card } = sample.game.seats[0];
  const zeroed = { ...fifty(1), entry: value(0) };
  expect(extrasNoLongerAllowed(card, [zeroed])).toEqual([
    { box: 'fours', column: 1, entry: value(20) },
  ]);
  expect(extrasNoLongerAllowed(card, [fifty(3)])).toEqual([]);
  expect(cardTotal(send(sample, correct(0, zeroed)).game.seats[0].card)).toBe(cardTotal(card) - 50);
});

test('a moved entry is scored again from its dice, and otherwise the player is asked', () => {
  const from = { box: 'threes', column: 1 };
  const moved = (entry, box, seat = 0) => {
    const cards = [[{ ...from, entry }, fifty(2)], []].map((edits) => cardWith('triple', edits));
    const game = { setup: { rules: 'triple' }, seats: cards.map((card) => ({ card })) };
    return movedEntry(game, { seat: 0, ...from }, { seat, box, column: 2 })?.points;
  };
  expect(moved({ ...value(15), dice: fiveOf(3) }, 'chance', 1)).toBe(15);
  expect(moved({ ...value(9), dice: diceOf('33345') }, 'chance')).toBe(18);
  expect(moved(value(9), 'threes')).toBe(9);
  expect(moved(value(9), 'chance')).toBeUndefined();
  expect(moved(value(15, 100), 'threes')).toBeUndefined();
  expect(moved({ ...value(15), dice: fiveOf(3) }, 'chance')).toBe(15);
  expect(moved({ ...value(15), dice: fiveOf(3) }, 'threes')).toBe(15);
  expect(moved(value(15), 'chance')).toBe(15);
});

test.each([
  ['triple', 2, 230],
  ['classic-joker', 1, 165],
])('in %s, five 3s after a Yahtzee is one choice, with its bonus', (rules, column, total) => {
  const sample = send(pad(rules), write(0, 'yahtzee', value(50), column));
  const { values, chips } = choicesFor(sample.game.seats[0].card, { box: 'threes', column });
  const [only, ...others] = [...values, ...chips].filter(({ entry }) => entry.points === 15);
  expect(others).toEqual([]);
  const { game } = send(sample, write(0, 'threes', only.entry, column));
  expect(cardTotal(game.seats[0].card)).toBe(total);
});

test('a box that was written before the Yahtzee is corrected without its bonus', () => {
  const { game } = [write(0, 'threes', value(12)), write(0, 'yahtzee', value(50))].reduce(
    send,
    pad(),
  );
  const cell = { box: 'threes', column: 1 };
  expect(choicesFor(cardWhenWritten(game.seats[0], cell), cell).values.at(-1).entry).toEqual(
    value(15),
  );
});

test('a correction that puts five of a kind and a Yahtzee in one column offers the bonus', () => {
  const threes = (column, entry = value(15)) => ({ box: 'threes', column, entry });
  const bonus = [threes(2, value(15, 100))];
  const offered = (written, ...edits) => extrasNowAllowed(cardWith('triple', written), edits);
  expect(offered([fifty(2), threes(1)], threes(1, null), threes(2))).toEqual(bonus);
  expect(offered([fifty(1), threes(2)], { ...fifty(1), entry: null }, fifty(2))).toEqual(bonus);
  expect(offered([{ ...fifty(2), entry: value(0) }, threes(2)], fifty(2))).toEqual(bonus);
  expect(offered([fifty(2), threes(2)], threes(1))).toEqual([]);
  expect(offered([threes(2, value(12))], fifty(2))).toEqual([]);
});

test('a player may write out of turn, and the turn is then with whoever is behind', () => {
  const early = send(pad('triple', ['Ann', 'Ben', 'Cat']), write(1, 'ones', value(3)));
  expect(currentSeat(early.game)).toBe(0);
  expect(currentSeat(send(early, write(0, 'ones', value(3))).game)).toBe(2);
});

test('a late joiner catches up, and Undo takes the join back', () => {
  const joined = [
    write(0, 'ones', value(3)),
    write(1, 'ones', value(2)),
    { type: 'join', name: 'Cat' },
  ].reduce(send, pad());
  expect(currentSeat(joined.game)).toBe(2);
  const totals = ({ seats }) => seats.map(({ name, card }) => `${name} ${cardTotal(card)}`);
  expect(totals(send(joined, { type: 'undo' }).game)).toEqual(['Ann 3', 'Ben 2']);
  const alone = [0, 1].map((seat) => ({ type: 'leave', seat })).reduce(send, joined);
  expect(refusalOf(alone, { type: 'undo' })).toBe('The last player cannot leave.');
});

test('a ninth player cannot join, nor a second Ann', () => {
  const join = (sample, name) => refusalOf(sample, { type: 'join', name });
  expect(join(pad('triple', [...'ABCDEFGH']), 'I')).toBe('A game has room for 8 players.');
  expect(join(pad(), 'ann')).toMatch(/already taken/);
});

test('a correction after the end changes the winner, and a cleared box reopens the game', () => {
  const ended = BOXES.flatMap((box) =>
    [0, 1].map((seat) => write(seat, box, value(box === 'chance' ? 20 - seat : 0))),
  ).reduce(send, pad('classic'));
  const winner = ({ game }) => winners(game).map(({ name }) => name);
  expect(winner(ended)).toEqual(['Ann']);
  expect(winner(send(ended, correct(1, fifty(1))))).toEqual(['Ben']);
  expect(isOver(send(ended, correct(1, { ...fifty(1), entry: null })).game)).toBe(false);
});
