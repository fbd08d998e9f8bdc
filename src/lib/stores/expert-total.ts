import { readable, type Readable } from 'svelte/store';
import { cardTotal } from '../rules/card';
import { decide, type Command } from '../rules/decide';
import { placesOf, ROLLS_PER_TURN } from '../rules/dice';
import { apply, isOver, seatAt, startGame, type Seat } from '../rules/game';
import type { Seed } from '../rules/generator';
import type { RulesetId } from '../rules/rulesets';
import type { Move, Question } from '../strategy/advice';

/** Plays a seed alone. The chooser is asked as any player is, and so never learns the seed. */
export async function totalWith(
  rules: RulesetId,
  seed: Seed,
  choose: (question: Question) => Promise<Move>,
): Promise<number> {
  async function commandFor({ card, rolls }: Seat): Promise<Command> {
    const dice = rolls.at(-1)?.dice;
    if (!dice) return { type: 'roll', held: 0 };
    const move = await choose({ rules, card, dice, rollsLeft: ROLLS_PER_TURN - rolls.length });
    return 'keep' in move
      ? { type: 'roll', held: placesOf(dice, move.keep) }
      : { type: 'score', ...move };
  }

  const players = [{ name: 'Expert', level: 'expert' } as const];
  let game = startGame({ rules, dice: 'app', seed, players, hints: false, challenge: null });
  while (!isOver(game)) {
    const decision = decide(game, await commandFor(seatAt(game, 0)));
    if (!decision.ok) throw new Error(decision.reason);
    game = decision.events.reduce(apply, game);
  }
  return cardTotal(seatAt(game, 0).card);
}

/** What the Expert scores with these dice: null while it plays, or a string that says why it cannot. */
export const expertTotal = (rules: RulesetId, seed: Seed): Readable<number | string | null> =>
  readable<number | string | null>(null, (set) => {
    import('./adviser')
      .then(({ computerMove }) =>
        totalWith(rules, seed, (question) => computerMove('expert', question)),
      )
      .then(set, () => set('The Expert could not be loaded.'));
  });
