import { derived, readable, writable, type Readable } from 'svelte/store';
import { cardTotal } from '$lib/rules/card/card';
import { decide } from '$lib/rules/game/decide';
import { apply, isOver, seatAt, type Level } from '$lib/rules/game/game';
import { ok, type Result } from '$lib/rules/result';
import { challengeWith, keepChallenge, lookUpChallenge } from '$lib/state/challenges';
import type { ChallengeRecord } from '$lib/state/challenges';
import { startAlone, type SameDice } from '$lib/rules/challenge/replay';
import { movesOf } from '$lib/rules/challenge/shared-card';
import type { Move, Question } from '$lib/strategy/advice';
import type { StrategyFailure } from '$lib/strategy/failure';
import { computerCommand } from '$lib/strategy/players/computer-command';
import { computerMove } from '$lib/strategy/worker/client';
import { dayOfSeed } from './daily-seed';
import { STRONGEST_FIRST } from './medals';

type ComputerCard = NonNullable<ChallengeRecord[Level]>;
export type ComputerCards = Readonly<Record<Level, ComputerCard>>;

/** Plays a seed alone. */
export async function playAlone(
  dice: SameDice,
  choose: (question: Question) => Promise<Result<Move, StrategyFailure>>,
): Promise<Result<ComputerCard, StrategyFailure>> {
  let game = startAlone(dice);
  while (!isOver(game)) {
    const command = await computerCommand(seatAt(game, 0), choose);
    if (!command.ok) return command;
    const decision = decide(game, command.value);
    if (!decision.ok) throw new Error(`A computer’s move was refused: ${decision.error.code}`);
    game = decision.value.reduce(apply, game);
  }
  return ok({ moves: movesOf(game), total: cardTotal(seatAt(game, 0).card) });
}

/** Undefined until all three have played. */
export function computerCardsIn(record?: ChallengeRecord): ComputerCards | undefined {
  const { easy, medium, expert } = record ?? {};
  return easy && medium && expert ? { easy, medium, expert } : undefined;
}

/** False if the strategy could not be loaded. */
async function playAndKeep(dice: SameDice): Promise<boolean> {
  const known = await lookUpChallenge(dice);
  if (computerCardsIn(known)) return true;
  const cards: Partial<Record<Level, ComputerCard>> = {};
  for (const level of STRONGEST_FIRST.filter((level) => !known?.[level])) {
    const played = await playAlone(dice, (question) => computerMove(level, question));
    if (!played.ok) return false;
    cards[level] = played.value;
  }
  await keepChallenge(dice, cards);
  return true;
}

const underWay = new Set<string>();

/** The seeds for which the strategy could not be loaded. */
const failed = writable<readonly string[]>([]);

/** Each computer plays a day's dice once, and its card is kept. Other dice are left alone. */
export async function letComputersPlay(dice: SameDice): Promise<void> {
  if (!dayOfSeed(dice.seed) || underWay.has(dice.seed)) return;
  underWay.add(dice.seed);
  failed.update((seeds) => seeds.filter((seed) => seed !== dice.seed));
  const played = await playAndKeep(dice).catch(() => false);
  underWay.delete(dice.seed);
  if (!played) failed.update((seeds) => [...seeds, dice.seed]);
}

/** `absent`: these are not a day's dice, or their record is still being read. */
export type Computers =
  | { readonly status: 'absent' | 'toPlay' | 'failed' }
  | { readonly status: 'done'; readonly cards: ComputerCards };

const NO_COMPUTERS: Computers = { status: 'absent' };

/** It only watches: see `letComputersPlay`. */
export function computersOn(dice: SameDice): Readable<Computers> {
  if (!dayOfSeed(dice.seed)) return readable(NO_COMPUTERS);
  return derived([challengeWith(dice), failed], ([record, failed]): Computers => {
    if (record === null) return NO_COMPUTERS;
    const cards = computerCardsIn(record);
    if (cards) return { status: 'done', cards };
    return { status: failed.includes(dice.seed) ? 'failed' : 'toPlay' };
  });
}
