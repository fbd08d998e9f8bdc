import { readable, type Readable } from 'svelte/store';
import { cardTotal } from '$lib/rules/card/card';
import { decide } from '$lib/rules/game/decide';
import { apply, isOver, seatAt } from '$lib/rules/game/game';
import { ok, type Result } from '$lib/rules/result';
import { keepChallenge, lookUpChallenge, type ChallengeRecord } from '$lib/state/challenges';
import { startAlone, type SameDice } from '$lib/rules/challenge/replay';
import { movesOf } from '$lib/rules/challenge/shared-card';
import type { Move, Question } from '$lib/strategy/advice';
import type { StrategyFailure } from '$lib/strategy/failure';
import { computerCommand } from '$lib/strategy/players/computer-command';
import { computerMove } from '$lib/strategy/worker/client';
import { dayOfSeed } from './daily-seed';

/** Plays a seed alone. */
export async function playAlone(
  dice: SameDice,
  choose: (question: Question) => Promise<Result<Move, StrategyFailure>>,
): Promise<Result<NonNullable<ChallengeRecord['expert']>, StrategyFailure>> {
  let game = startAlone(dice);
  while (!isOver(game)) {
    const command = await computerCommand(seatAt(game, 0), choose);
    if (!command.ok) return command;
    const decision = decide(game, command.value);
    if (!decision.ok) throw new Error(`The Expert’s move was refused: ${decision.error.code}`);
    game = decision.value.reduce(apply, game);
  }
  return ok({ moves: movesOf(game), total: cardTotal(seatAt(game, 0).card) });
}

async function playAndKeep(dice: SameDice): Promise<number | undefined> {
  const known = (await lookUpChallenge(dice))?.expert;
  if (known) return known.total;
  const played = await playAlone(dice, (question) => computerMove('expert', question));
  if (!played.ok) return undefined;
  await keepChallenge(dice, { expert: played.value });
  return played.value.total;
}

const underWay = new Map<string, Promise<number | undefined>>();

/** The Expert plays a day's dice once, and its card is kept. Undefined if it cannot be loaded. */
export function expertTotal(dice: SameDice): Promise<number | undefined> {
  const total =
    underWay.get(dice.seed) ??
    playAndKeep(dice)
      .catch(() => undefined)
      .finally(() => underWay.delete(dice.seed));
  underWay.set(dice.seed, total);
  return total;
}

export type ExpertPlay =
  | { readonly status: 'absent' | 'playing' | 'failed' }
  | { readonly status: 'done'; readonly total: number };

/** `absent`: these are not a day's dice. */
export function expertPlays(dice: SameDice): Readable<ExpertPlay> {
  if (!dayOfSeed(dice.seed)) return readable({ status: 'absent' });
  return readable<ExpertPlay>({ status: 'playing' }, (set) => {
    void expertTotal(dice).then((total) =>
      set(total === undefined ? { status: 'failed' } : { status: 'done', total }),
    );
  });
}
