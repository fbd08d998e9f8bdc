import { openCount, type Position } from '../../src/lib/strategy/solver/position';
import type { Random } from '../../src/lib/strategy/random';
import { EXACT_BOXES } from '../../src/lib/strategy/solver/solver';
import type { TurnSolver, Valuer } from '../../src/lib/strategy/solver/turn';
import { entriesOf } from '../../src/lib/strategy/winning/entries';
import { entryChances } from '../../src/lib/strategy/winning/entry-chances';

/**
 * What play by `estimate` gives up in one game. Each turn's loss is exact, over all its rolls, so
 * only which positions are met is left to chance.
 */
export function lossInGame(
  solveTurn: TurnSolver,
  { estimate, exact }: Record<'estimate' | 'exact', Valuer>,
  start: Position,
  random: Random,
): number {
  let loss = 0;
  for (let position = start; openCount(position) > EXACT_BOXES;) {
    const [played, perfect] = [solveTurn(position, estimate), solveTurn(position, exact)];
    const entries = entriesOf(played);
    const chances = entryChances(entries, { values: entries.means, stages: played.stages });
    loss += entriesOf(perfect).means.reduce(
      (left, mean, entry) => left - mean * (chances[entry] as number),
      perfect.value,
    );
    let draw = random();
    const entry = chances.findIndex((chance) => (draw -= chance) < 0);
    position = played.followers[entries.followers[entry] as number] as Position;
  }
  return loss;
}
