import type { Command } from '../rules/decide';
import { placesOf, ROLLS_PER_TURN } from '../rules/dice';
import type { Seat } from '../rules/game';
import type { RulesetId } from '../rules/rulesets';
import type { Move, Question } from '../strategy/advice';

/** A computer's next command. The chooser is asked as any player is, and never learns the seed. */
export async function computerCommand(
  rules: RulesetId,
  { card, rolls }: Seat,
  choose: (question: Question) => Promise<Move>,
): Promise<Command> {
  const dice = rolls.at(-1)?.dice;
  if (!dice) return { type: 'roll', held: 0 };
  const move = await choose({ rules, card, dice, rollsLeft: ROLLS_PER_TURN - rolls.length });
  return 'keep' in move
    ? { type: 'roll', held: placesOf(dice, move.keep) }
    : { type: 'score', box: move.box, column: move.column };
}
