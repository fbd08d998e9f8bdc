import { get, writable, type Readable } from 'svelte/store';
import type { Command } from '../rules/decide';
import { placesOf, ROLLS_PER_TURN } from '../rules/dice';
import { currentSeat, seatAt, type Game, type Level } from '../rules/game';
import type { Settings } from '../storage/settings';
import { settings } from './settings';
import { holdSentence } from './speech';
import type { Table } from './table';

/** How long each step of a computer's turn is on show, in milliseconds. */
const STEP_MS: Record<Settings['pace'], number> = { slow: 1300, normal: 700, fast: 280, skip: 0 };

/** While subscribed, plays the computers' turns. Its value is the seat that cannot move, if any. */
export interface Computers extends Readable<number | null> {
  tryAgain(): void;
}

export function seatComputers(table: Table): Computers {
  let position: Game | null = null;

  const stuck = writable<number | null>(null, () => {
    const stop = table.subscribe(({ session, landing }) => {
      const game = session.status === 'ready' && !landing ? session.game : null;
      if (game === position) return;
      position = game;
      void step();
    });
    return () => {
      position = null;
      stop();
    };
  });

  const pause = (steps: number): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, steps * STEP_MS[get(settings).pace]));

  /** Thinks, and shows the hold or the box that it has chosen. */
  async function choose(game: Game, seat: number, level: Level): Promise<Command> {
    const { card, rolls } = seatAt(game, seat);
    const dice = rolls.at(-1)?.dice;
    if (!dice) return { type: 'roll', held: 0 };
    const { computerMove } = await import('./adviser');
    const rollsLeft = ROLLS_PER_TURN - rolls.length;
    const question = { rules: game.setup.rules, card, dice, rollsLeft };
    const [move] = await Promise.all([computerMove(level, question), pause(1.2)]);
    const watched = position === game && get(settings).pace !== 'skip';
    if (!('keep' in move)) return { type: 'score', box: move.box, column: move.column };
    const held = placesOf(dice, move.keep);
    if (watched) {
      table.show({ computerHeld: held });
      table.say(holdSentence(dice, held));
    }
    return { type: 'roll', held };
  }

  async function step(): Promise<void> {
    const game = position;
    const seat = game && currentSeat(game);
    const level = game?.seats[seat ?? -1]?.level;
    stuck.set(null);
    if (!game || seat === null || !level) return;
    const command = await choose(game, seat, level).catch(() => null);
    if (command?.type === 'roll') await pause(1);
    // Undo, or another tab, may have moved the game on meanwhile.
    if (position !== game) return;
    if (!command) return stuck.set(seat);
    await table.session.send(command, game);
    // A write can lose to another tab's that made no move.
    if (position === game) setTimeout(() => position === game && step(), STEP_MS.fast);
  }

  return { subscribe: stuck.subscribe, tryAgain: () => void step() };
}
