import { readable, type Readable } from 'svelte/store';
import { isOver, type Game } from '$lib/rules/game/game';
import { formsIn } from '$lib/state/forms';
import { lookUpGame, type Absence } from '$lib/state/games';
import { openSession } from '$lib/state/session';
import type { StrategyFailure } from '$lib/strategy/failure';
import { judgedReview, type JudgedReview } from '$lib/strategy/teaching/judged-review';
import type { ChancesReview } from '$lib/strategy/winning/review';
import { reviewChances, reviewSeat } from '$lib/strategy/worker/client';
import { isPlayedToWin } from './judging';

export type ReviewState =
  | { readonly status: 'loading' | 'unreachable' | 'realDice' | 'notOver' }
  | { readonly status: 'absent'; readonly absence: Absence }
  | { readonly status: 'failed'; readonly failure: StrategyFailure }
  | { readonly status: 'chancesOnly'; readonly game: Game; readonly forecast: ChancesReview }
  | {
      readonly status: 'ready';
      readonly game: Game;
      readonly seats: readonly JudgedReview[];
      readonly forecast: ChancesReview | null;
    };

async function reviewGame(id: string): Promise<ReviewState> {
  const found = await lookUpGame(id);
  if (!found.ok) {
    const { error } = found;
    return error === 'unreachable' ? { status: error } : { status: 'absent', absence: error };
  }
  const { game, log } = found.value;
  const [realDice, hasRivals] = [game.setup.dice === 'real', game.seats.length > 1];
  if (realDice && !hasRivals) return { status: 'realDice' };
  // Before the end, a review would be a hint that marks nothing.
  if (!isOver(game)) return { status: 'notOver' };
  const reviewed = isPlayedToWin(game)
    ? await reviewChances(game.setup, log, await formsIn(id, game))
    : null;
  if (reviewed && !reviewed.ok) return { status: 'failed', failure: reviewed.error };
  const forecast = reviewed?.value ?? null;
  // Chances advise no move, so the log need not know of them.
  if (realDice && forecast) return { status: 'chancesOnly', game, forecast };
  const seats: JudgedReview[] = [];
  for (const [seat, { turns }] of game.seats.entries()) {
    const review = await reviewSeat(game.rules, turns);
    if (!review.ok) return { status: 'failed', failure: review.error };
    const toWin = forecast?.turns.flatMap((turn) => (turn.seat === seat ? turn.decisions : []));
    seats.push(judgedReview(review.value, toWin ?? []));
  }
  // Nothing is shown until the log knows of it, in case the game is reopened.
  if (!game.reviewed && !(await openSession(id).send({ type: 'review' })).ok) {
    return { status: 'unreachable' };
  }
  return { status: 'ready', game, seats, forecast: hasRivals ? forecast : null };
}

export const openReview = (id: string): Readable<ReviewState> =>
  readable<ReviewState>({ status: 'loading' }, (set) => void reviewGame(id).then(set));
