import { decide, type Command } from '../../src/lib/rules/decide';
import { placesOf, ROLLS_PER_TURN } from '../../src/lib/rules/dice';
import { apply, isOver, seatAt, type Seat } from '../../src/lib/rules/game';
import type { RulesetId } from '../../src/lib/rules/rulesets';
import type { Move, Question } from '../../src/lib/strategy/advice';
import { newSample, sampleSeed } from '../samples/games';

/** Plays a solo game through the rules engine, which throws at an illegal move. */
export function playSolo(
  rules: RulesetId,
  seed: number,
  choose: (question: Question) => Move,
): Seat {
  function commandFor({ card, rolls }: Seat): Command {
    const dice = rolls.at(-1)?.dice;
    if (!dice) return { type: 'roll', held: 0 };
    const move = choose({ rules, card, dice, rollsLeft: ROLLS_PER_TURN - rolls.length });
    return 'keep' in move
      ? { type: 'roll', held: placesOf(dice, move.keep) }
      : { type: 'score', ...move };
  }

  let { game } = newSample(['Computer'], { rules, seed: sampleSeed(seed) });
  while (!isOver(game)) {
    const decision = decide(game, commandFor(seatAt(game, 0)));
    if (!decision.ok) throw new Error(`Seed ${seed}: ${decision.reason}`);
    game = decision.events.reduce(apply, game);
  }
  return seatAt(game, 0);
}
