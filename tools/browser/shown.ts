import type { BrowserContext } from '@playwright/test';
import { cardTotal } from '../../src/lib/rules/card/card';
import { isHeld, ROLLS_PER_TURN, type Held } from '../../src/lib/rules/dice/dice';
import { currentSeat, seatAt, type Game } from '../../src/lib/rules/game/game';

/** Fired on the window, with the new line as its `detail`, when the line changes. */
export const SHOWN_EVENT = 'shown';

// As text, because the TypeScript runner adds calls to a function that the page does not have.
const WATCHER = `
  let last = '';
  new MutationObserver(() => {
    const name = (element) => (element.ariaLabel ?? element.textContent).trim().replace(/\\s+/g, ' ');
    const totals = [...document.querySelectorAll('[role=tab]')].map((tab) => /\\d+/.exec(name(tab)));
    const buttons = [...document.querySelectorAll('[data-tray] button')];
    const dice = buttons
      .filter((button) => name(button).startsWith('Die'))
      .map((die) => name(die).at(-1) + (die.ariaPressed === 'true' ? '*' : ''));
    const left = dice.length ? (/\\d/.exec(buttons.map(name).find((text) => /^Roll/.test(text))) ?? 0) : '';
    const line = totals.length ? [totals.join(' '), dice.join(' '), left].join(' | ') : '';
    if (line !== last) dispatchEvent(new CustomEvent('${SHOWN_EVENT}', { detail: (last = line) }));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
`;

/** Has each page read its game screen into one line: totals, dice, holds and rolls left. */
export async function watchShown(context: BrowserContext): Promise<void> {
  await context.addInitScript(`{${WATCHER}}`);
}

/** The line that the screen should give for this state. */
export function lineFor(game: Game, held: Held): string {
  const { rolls } = seatAt(game, currentSeat(game) ?? 0);
  const left = ROLLS_PER_TURN - rolls.length;
  const dice = (rolls.at(-1)?.dice ?? []).map(
    (face, index) => face + (left > 0 && isHeld(held, index) ? '*' : ''),
  );
  const totals = game.seats.map(({ card }) => cardTotal(card));
  return [totals.join(' '), dice.join(' '), dice.length > 0 ? left : ''].join(' | ');
}
