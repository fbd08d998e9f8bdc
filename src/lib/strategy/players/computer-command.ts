import type { Command } from '../../rules/game/decide';
import { holdFor, ROLLS_PER_TURN } from '../../rules/dice/dice';
import type { Seat } from '../../rules/game/game';
import { ok, type Result } from '../../rules/result';
import type { Move, Question } from '../advice';
import type { StrategyFailure } from '../failure';

export const ROLL_ALL: Command = { type: 'roll', held: 0 };

/** What a computer is asked, which never includes the seed; null before its first roll. */
export function questionAt({ card, rolls }: Seat): Question | null {
  const dice = rolls.at(-1)?.dice;
  return dice ? { card, dice, rollsLeft: ROLLS_PER_TURN - rolls.length } : null;
}

export const commandFor = ({ dice }: Question, move: Move): Command =>
  'keep' in move
    ? { type: 'roll', held: holdFor(dice, move.keep) }
    : { type: 'score', box: move.box, column: move.column };

export async function computerCommand(
  seat: Seat,
  choose: (question: Question) => Promise<Result<Move, StrategyFailure>>,
): Promise<Result<Command, StrategyFailure>> {
  const question = questionAt(seat);
  if (!question) return ok(ROLL_ALL);
  const move = await choose(question);
  return move.ok ? ok(commandFor(question, move.value)) : move;
}
