import { get, writable, type Readable } from 'svelte/store';
import type { Command } from '$lib/rules/game/decide';
import { currentSeat, seatAt, type Game, type Level } from '$lib/rules/game/game';
import type { SessionRefusal } from '$lib/state/session';
import type { Settings } from '$lib/state/settings';
import { computerCommand } from '$lib/strategy/players/computer-command';
import { questionFor } from '../view/question';
import type * as client from '$lib/strategy/worker/client';
import type { GameView } from '../view/game-view.svelte';
import { holdSentence } from '../speech/sentences';
import { seatToShow } from '../view/seat-to-show';

/** How long each step of a computer's turn is on show, in milliseconds. */
const STEP_MS: Record<Settings['pace'], number> = { slow: 1300, normal: 700, fast: 280, skip: 0 };

/** A computer that cannot move: its move was refused, or else the strategy failed. */
export interface Stuck {
  readonly seat: number;
  readonly refusal?: SessionRefusal;
}

/** While subscribed, plays the computers' turns. */
export interface Computers extends Readable<Stuck | null> {
  tryAgain(): void;
  /** Plays the rest of a computer's turn at once, or moves on from its score. */
  hurry(): void;
}

export function seatComputers(
  view: GameView,
  settings: Readable<Settings>,
  computerMove: typeof client.computerMove,
): Computers {
  let position: Game | null = null;
  let hurried = false;
  let endPause: (() => void) | undefined;

  function follow(): void {
    const game = view.landing ? null : view.game;
    if (game === position) return;
    if (!game || game.lastScore !== position?.lastScore) hurried = false;
    position = game;
    void step();
  }

  const stuck = writable<Stuck | null>(null, () => {
    const stop = view.onMove(follow);
    follow();
    return () => {
      position = null;
      stop();
    };
  });

  const stepMs = (): number => (hurried ? 0 : STEP_MS[get(settings).pace]);

  const pause = (steps: number): Promise<void> =>
    new Promise((resolve) => {
      endPause = resolve;
      setTimeout(resolve, steps * stepMs());
    });

  function hurry(): void {
    const { game, mover, landing } = view;
    if (!seatAt(game, mover).level) return;
    if (landing) return view.turnTo(seatToShow(game));
    hurried = true;
    endPause?.();
  }

  /**
   * Thinks for long enough that the dice can be read, and shows which of them it will keep.
   * Null if the strategy failed.
   */
  async function choose(game: Game, seat: number, level: Level): Promise<Command | null> {
    const chosen = await computerCommand(seatAt(game, seat), async (lying) => {
      const thought = questionFor(view.id, game, seat, lying).then((question) =>
        computerMove(level, question),
      );
      const [move] = await Promise.all([thought, pause(1.2)]);
      return move;
    });
    if (!chosen.ok) return null;
    const command = chosen.value;
    const { dice } = view;
    if (command.type === 'roll' && dice[0] && position === game && stepMs() > 0) {
      view.showComputerHeld(command.held);
      view.speech.say(holdSentence(dice, command.held, get(settings).sortDice));
    }
    return command;
  }

  async function step(): Promise<void> {
    const game = position;
    const seat = game && currentSeat(game);
    const level = game?.seats[seat ?? -1]?.level;
    stuck.set(null);
    if (!game || seat === null || !level) return;
    const command = await choose(game, seat, level);
    if (command?.type === 'roll') await pause(1);
    // Undo, or another tab, may have moved the game on meanwhile.
    if (position !== game) return;
    if (!command) return stuck.set({ seat });
    const sent = await view.session.send(command, game);
    if (sent.ok || position !== game) return;
    if (sent.error.code === 'overtaken') {
      // The write lost to another tab's that made no move.
      setTimeout(() => position === game && step(), STEP_MS.fast);
    } else {
      view.showComputerHeld(null);
      stuck.set({ seat, refusal: sent.error });
    }
  }

  return { subscribe: stuck.subscribe, tryAgain: () => void step(), hurry };
}
