import type { Command } from '$lib/rules/game/decide';
import { costOfReopening, type ReopeningCost } from '$lib/rules/game/reopening';
import type { OpenGame } from '../view';

const LATELY_MS = 3_600_000;

/** The game is being looked up, and has not just been played. */
export const isOld = ({ finishedAt }: OpenGame): boolean =>
  Date.now() - (finishedAt ?? 0) > LATELY_MS;

/** This command would reopen a challenge's attempt that counts, and it would go on counting. */
export function keepsAttempt({ game }: OpenGame, command: Command): boolean {
  return game.setup.challenge?.practice === false && costOfReopening(game, command) === 'nothing';
}

/** What the players must agree to before this command, if it would reopen their finished game. */
export function costToAgree(open: OpenGame, command: Command): ReopeningCost | undefined {
  const cost = costOfReopening(open.game, command);
  const slipOnLastTurn = command.type === 'undo' && cost === 'nothing' && !isOld(open);
  return slipOnLastTurn ? undefined : cost;
}
