import type { Locator, Page } from '@playwright/test';
import { cellName } from '../../src/lib/i18n/game-words';
import { ALL_HELD, DICE_COUNT, ROLLS_PER_TURN, type Held } from '../../src/lib/rules/dice/dice';
import { currentSeat, seatAt } from '../../src/lib/rules/game/game';
import { legalOffers } from '../../src/lib/rules/card/offers';
import { send, type Sample } from '../samples/games';

/** A game as it should be, worked out by the rules alone. */
export interface Position {
  readonly sample: Sample;
  readonly held: Held;
}

export interface Move {
  readonly after: Position;
  /** Makes any taps that come first, and gives the button that makes the move. */
  prepare(page: Page): Promise<Locator>;
}

/** A whole number below `limit`. */
export type Draw = (limit: number) => number;

export const button = (within: Page | Locator, start: string): Locator =>
  within.getByRole('button', { name: new RegExp(`^${start}`), disabled: false });

export function randomMove({ sample, held }: Position, draw: Draw): Move {
  const { card, rolls } = seatAt(sample.game, currentSeat(sample.game) ?? 0);
  const dice = rolls.at(-1)?.dice;
  const choice = rolls.length < ROLLS_PER_TURN ? draw(3) : 0;
  const index = draw(DICE_COUNT);
  const toggled = held ^ (1 << index);

  if (dice && choice === 0) {
    const offers = legalOffers(card, dice);
    const { box, column } = offers[draw(offers.length)] ?? { box: 'chance', column: 1 };
    return {
      after: { sample: send(sample, { type: 'score', box, column }), held },
      async prepare(page) {
        await button(page, `${cellName(card.rules, { box, column })}: score`).dispatchEvent(
          'click',
        );
        return button(page, 'Score');
      },
    };
  }
  if (dice && choice === 1 && toggled !== ALL_HELD) {
    const prepare: Move['prepare'] = async (page) => button(page, `Die ${index + 1}`);
    return { after: { sample, held: toggled }, prepare };
  }
  const kept = dice ? held : 0;
  const after = { sample: send(sample, { type: 'roll', held: kept }), held: kept };
  return { after, prepare: async (page) => button(page, 'Roll') };
}

/** Numerical Recipes' linear congruential generator: enough to make a run repeatable. */
export function seededDraw(seed: number): Draw {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
