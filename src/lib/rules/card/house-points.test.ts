import { expect, test } from 'vitest';
import { newSample, refusalOf, send } from '../../../../tools/samples/games';
import { readBack, sampleCopy } from '../../../../tools/samples/records';
import { readSummary } from '../../storage/format/summary';
import { cardTotal } from './card';
import { currentSeat, isOver } from '../game/game';
import { RULESETS } from '../rulesets';
import { winners } from '../standings/standings';

const UNDO = { type: 'undo' };
const pad = () => newSample(['Ann', 'Ben'], { rules: 'classic', dice: 'real' });
const house = (seat, index, points, note = '') => ({
  type: 'house',
  seat,
  index,
  entry: points === null ? null : { points, note },
});
const totals = ({ game }) => game.seats.map(({ card }) => cardTotal(card));

/** Ann ends on 20, and Ben on 19. */
const ended = () =>
  RULESETS.classic.boxes
    .flatMap(({ box }) =>
      [0, 1].map((seat) => {
        const entry = { points: box === 'chance' ? 20 - seat : 0, extra: 0, dice: null };
        return { type: 'write', seat, box, column: 1, entry };
      }),
    )
    .reduce(send, pad());

test('house points are added, corrected, removed and undone, and take no turn', () => {
  const given = [house(0, 0, 50), house(0, 1, -20)].reduce(send, pad());
  expect([totals(given), currentSeat(given.game)]).toEqual([[30, 0], 0]);
  const corrected = send(given, house(0, 0, 25));
  expect(totals(corrected)).toEqual([5, 0]);
  const removed = send(corrected, house(0, 0, null));
  expect(totals(removed)).toEqual([-20, 0]);
  expect([UNDO, UNDO].reduce(send, removed).game).toEqual(given.game);
});

test('after the end they change the winner, and keep only their own total from the high scores', () => {
  const given = send(ended(), house(1, 0, 2));
  expect(isOver(given.game)).toBe(true);
  expect(winners(given.game)).toMatchObject([{ name: 'Ben', total: 21, housePoints: true }]);
  const candidates = (sample) => sampleCopy(sample).summary.seats.map(({ candidate }) => candidate);
  expect(candidates(given)).toEqual([true, false]);
  expect(candidates(send(given, house(1, 1, -2)))).toEqual([true, false]);
  expect(candidates(send(given, house(1, 0, null)))).toEqual([true, true]);
});

test('a total below 0, and any note, are stored and read back', () => {
  const given = send(ended(), house(0, 0, -999, '  <b>50%, off;\nthe table</b> '));
  expect(given.game.seats[0].card.house[0].note).toBe('<b>50%, off; the table</b>');
  expect(readBack(given)).toEqual(given.game);
  const { summary } = sampleCopy(given);
  expect(readSummary(summary).seats[0].total).toBe(-979);
});

test('what cannot be house points is refused, with the reason', () => {
  for (const points of [0, 1000, -1000, 2.5, NaN]) {
    expect(refusalOf(pad(), house(0, 0, points))).toBe('Type a whole number from 1 to 999.');
  }
  expect(refusalOf(pad(), house(0, 0, 5, '🎲'.repeat(40)))).toBeUndefined();
  expect(refusalOf(pad(), house(0, 0, 5, 'x'.repeat(41)))).toMatch(/can have 40 characters/);
  expect(refusalOf(pad(), house(0, 1, 5))).toMatch(/not on the card/);
  expect(refusalOf(pad(), house(0, 0, null))).toMatch(/not on the card/);
  expect(refusalOf(newSample(['Ann']), house(0, 0, 5))).toMatch(/real dice/);
  const full = Array.from({ length: 50 }, (_, index) => house(0, index, 1)).reduce(send, pad());
  expect(refusalOf(full, house(0, 50, 1))).toMatch(/room for 50 lines/);
});
