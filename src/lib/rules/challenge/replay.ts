import { cellsOf, emptyCard } from '../card/card';
import { rulesFor } from '../house';
import { decide, type Command } from '../game/decide';
import { storedName } from '../players/default-names';
import { apply, currentRound, isOver, seatAt, startGame } from '../game/game';
import type { Game, Seat, Setup } from '../game/game';
import { notOk, ok, type Result } from '../result';
import { FIRST_CELL, isScore } from './shared-card';

/** What everybody in one challenge has in common. */
export type SameDice = Pick<Setup, 'rules' | 'seed'>;

export const startAlone = ({ rules, seed }: SameDice): Game =>
  startGame({
    rules,
    seed,
    dice: 'app',
    players: [{ name: storedName({ kind: 'player', number: 1 }), level: null }],
    hints: false,
    challenge: null,
  });

/** Plays some moves by the rules, or gives the round in which the rules refuse one. */
export function replayMoves(
  dice: SameDice,
  { moves, early = false }: { readonly moves: readonly number[]; readonly early?: boolean },
): Result<Seat, { readonly round: number }> {
  const cells = cellsOf(emptyCard(rulesFor(dice)));
  let game = startAlone(dice);
  for (const move of moves) {
    const cell = cells[move - FIRST_CELL];
    const command: Command | undefined = isScore(move)
      ? cell && { type: 'score', ...cell }
      : { type: 'roll', held: move };
    const decision = command && decide(game, command);
    if (!decision?.ok) return notOk({ round: currentRound(game) });
    game = decision.value.reduce(apply, game);
  }
  const couldEndEarly = isScore(moves.at(-1) ?? 0) && !isOver(game);
  return early && !couldEndEarly ? notOk({ round: currentRound(game) }) : ok(seatAt(game, 0));
}
