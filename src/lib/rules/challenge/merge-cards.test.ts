import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playCarelessly } from '../../../../tests/support/cards';
import { newSample, playTurns, refusalOf, send } from '../../../../tools/samples/games';
import { sampleCard } from '../../../../tools/samples/shared-cards';
import { cellsOf, isOpen } from '../card/card';
import { mergeCards } from './merge-cards';
import { bareTotal } from './shared-card';

const START = newSample(['Ann'], { rules: 'classic' });

/** Few kinds of step, so that two histories often share their beginning. */
function commandFor(step, { game }) {
  const { card } = game.seats[0];
  const open = cellsOf(card).filter((cell) => isOpen(card, cell));
  return [
    { type: 'roll', held: 0 },
    { type: 'roll', held: 3 },
    { type: 'score', ...open[0] },
    { type: 'score', ...open[1] },
    { type: 'undo' },
    { type: 'rename', seat: 0, name: 'Anne' },
    { type: 'hint', seat: 0 },
    { type: 'finish-early' },
    { type: 'play-on' },
  ][step];
}

/** The card of one game after each of its steps. */
function stagesOf(steps, phone = 1, gameId = 'game') {
  const samples = [START];
  for (const step of steps) {
    const command = commandFor(step, samples.at(-1));
    if (!refusalOf(samples.at(-1), command)) samples.push(send(samples.at(-1), command));
  }
  return samples.map((sample) => sampleCard(sample, phone, gameId));
}

const steps = fc.array(fc.constantFrom(0, 0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 7, 8), {
  maxLength: 14,
  size: 'max',
});
const history = fc
  .tuple(steps, fc.constantFrom(1, 2), fc.constantFrom('game', 'again'))
  .map((parts) => stagesOf(...parts));
const shuffled = (cards) => fc.shuffledSubarray(cards, { minLength: cards.length });

test('cards merge to the same result in any order, in any groups, any number of times', () => {
  const cases = fc
    .array(history, { minLength: 1, maxLength: 4 })
    .chain((all) => fc.subarray([...all.flat(), bareTotal({ name: 'Zoë', total: 200 })]))
    .chain((cards) =>
      fc.tuple(fc.constant(cards), shuffled([...cards, ...cards]), fc.nat(2 * cards.length)),
    );
  fc.assert(
    fc.property(cases, ([cards, twice, cut]) => {
      const merged = mergeCards(cards);
      const oneByOne = (list) => list.reduce((known, card) => mergeCards(known, [card]), []);
      expect(oneByOne(twice)).toEqual(merged);
      expect(mergeCards(oneByOne(twice.slice(cut)), oneByOne(twice.slice(0, cut)))).toEqual(merged);
      const players = (list) => new Set(list.map(({ player }) => player));
      expect(players(merged)).toEqual(players(cards));
    }),
    { seed: 15, numRuns: 200 },
  );
});

test('of all the stages of one game, with its undos and renames, only the last is kept', () => {
  const cases = steps
    .map((list) => stagesOf(list))
    .chain((all) => fc.tuple(fc.constant(all), fc.subarray(all)));
  fc.assert(
    fc.property(cases, ([stages, some]) => {
      expect(mergeCards([stages.at(-1)], some)).toEqual([stages.at(-1)]);
    }),
    { seed: 15, numRuns: 200 },
  );
});

test.each([
  ['with other holds', playCarelessly(playTurns(START, 2), 3)],
  ['in its last box alone, with no Undo', playCarelessly(playTurns(START, 2), 1)],
])('a game that went on differently %s is kept beside the other', (_, other) => {
  expect(mergeCards([sampleCard(playTurns(START, 3))], [sampleCard(other)])).toHaveLength(2);
});

test('two players with one name and the same moves stay two', () => {
  const game = playTurns(START);
  expect(mergeCards([sampleCard(game, 1), sampleCard(game, 2)])).toHaveLength(2);
});

test('a second attempt does not replace the first, even by repeating its moves', () => {
  const cards = [sampleCard(playTurns(START, 3)), sampleCard(playTurns(START), 1, 'again')];
  expect(mergeCards(cards)).toHaveLength(2);
});

test('the empty card of an invitation gives way to whichever game its player plays', () => {
  const played = sampleCard(playTurns(START, 1), 1, 'again');
  expect(mergeCards([sampleCard(START), played])).toEqual([played]);
});
