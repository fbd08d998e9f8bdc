import { decide, type Command } from './decide';
import { apply, isOver, type Game } from './game';

/** What reopening costs, besides the game's place in the history and the high scores. */
export type ReopeningCost = 'nothing' | 'practice' | 'hinted';

/** Undefined unless the command would reopen a finished game. */
export function costOfReopening(game: Game, command: Command): ReopeningCost | undefined {
  const decision = isOver(game) && decide(game, command);
  if (!decision || !decision.ok) return undefined;
  const after = decision.value.reduce(apply, game);
  if (isOver(after)) return undefined;
  if (after.setup.challenge?.practice && !game.setup.challenge?.practice) return 'practice';
  return game.reviewed && !game.setup.challenge ? 'hinted' : 'nothing';
}
