import type { Locator, Page } from '@playwright/test';
import { cellName } from '../../src/lib/i18n/game-words';
import { entryAt, type Cell, type Entry } from '../../src/lib/rules/card/card';
import { RULESETS } from '../../src/lib/rules/rulesets';
import { seatAt } from '../../src/lib/rules/game/game';
import { newSample, send, type Sample } from '../samples/games';
import { button, type Draw, type Move, type Position } from './moves';
import type { Scene } from './scene';
import { tapScene } from './taps';

const COLUMNS = [1, 2, 3] as const;
const SUMS = [12, 14, 16, 18, 21, 23, 26];
const LONGEST_LOG = 200;

const entryOf = (points: number): Entry => ({ points, extra: 0, dice: null });

/** Each column's Chance is filled on one card only, so that its name finds it on any layout. */
const newGame = (): Sample =>
  COLUMNS.reduce(
    (sample, column) =>
      send(sample, { type: 'write', seat: column % 2, box: 'chance', column, entry: entryOf(20) }),
    newSample(['Ann', 'Ben'], { dice: 'real' }),
  );

function randomCorrection({ sample }: Position, draw: Draw): Move {
  const cell: Cell = { box: 'chance', column: COLUMNS[draw(COLUMNS.length)] ?? 1 };
  const name = cellName(RULESETS.triple, cell);
  const seat = sample.game.seats.findIndex(({ card }) => entryAt(card, cell));
  const entry = entryAt(seatAt(sample.game, seat).card, cell);

  async function openEntry(page: Page): Promise<Locator> {
    await page.getByRole('tab').nth(seat).dispatchEvent('click');
    await button(page, `${name}: \\d`).dispatchEvent('click');
    return page.getByRole('dialog');
  }

  if (draw(2) === 0) {
    const others = SUMS.filter((sum) => sum !== entry?.points);
    const points = others[draw(others.length)] ?? 0;
    const edits = [{ ...cell, entry: entryOf(points) }];
    return {
      after: { sample: send(sample, { type: 'correct', seat, edits }), held: 0 },
      prepare: async (page) => button(await openEntry(page), `${points} → `),
    };
  }
  const otherCard = { seat: 1 - seat, edits: [{ ...cell, entry }] };
  const edits = [{ ...cell, entry: null }];
  return {
    after: { sample: send(sample, { type: 'correct', seat, edits, otherCard }), held: 0 },
    async prepare(page) {
      const sheet = await openEntry(page);
      await button(sheet, 'Move').dispatchEvent('click');
      await sheet.getByRole('combobox').selectOption({ index: otherCard.seat });
      return button(sheet, `${name}: score`);
    },
  };
}

/** An entry is changed, or moved to the other card: two events, to be saved both or neither. */
export const correctionScene = (draw: Draw): Scene =>
  tapScene(
    { newGame, nextMove: randomCorrection, isSpent: ({ log }) => log.length > LONGEST_LOG },
    draw,
  );
