import type { Command } from '$lib/rules/game/decide';
import { costOfReopening, type ReopeningCost } from '$lib/rules/game/reopening';
import type { OpenGame } from '$lib/state/session';

type Saved = Pick<OpenGame, 'game' | 'finishedAt'>;

const LATELY_MS = 3_600_000;

/** The game is being looked up, and has not just been played. */
export const isOld = ({ finishedAt }: Saved): boolean => Date.now() - (finishedAt ?? 0) > LATELY_MS;

/** This command would reopen a challenge's attempt that counts, and it would go on counting. */
export function keepsAttempt({ game }: Saved, command: Command): boolean {
  return game.setup.challenge?.practice === false && costOfReopening(game, command) === 'nothing';
}

/** What the players must agree to before this command, if it would reopen their finished game. */
export function costToAgree(open: Saved, command: Command): ReopeningCost | undefined {
  const cost = costOfReopening(open.game, command);
  const slipOnLastTurn = command.type === 'undo' && cost === 'nothing' && !isOld(open);
  return slipOnLastTurn ? undefined : cost;
}
