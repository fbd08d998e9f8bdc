import { endsEarly, seatAt, type Game } from '$lib/rules/game/game';
import { ok, type Result } from '$lib/rules/result';
import { formsIn } from '$lib/state/forms';
import type { LoadedGame } from '$lib/state/games';
import type { StrategyFailure } from '$lib/strategy/failure';
import { judgedReview, type JudgedReview } from '$lib/strategy/teaching/judged-review';
import { reviewSeat, reviewSeatToWin } from '$lib/strategy/worker/client';

/** Whether the best move can be another than that with the highest average over a full card. */
export const isPlayedToWin = (game: Game): boolean => game.seats.length > 1 || endsEarly(game);

/** One player's review, from a game with app dice. */
export async function judgeSeat(
  { record, game, log }: LoadedGame,
  seat: number,
): Promise<Result<JudgedReview, StrategyFailure>> {
  const review = await reviewSeat(game.rules, seatAt(game, seat).turns);
  if (!review.ok) return review;
  const toWin = isPlayedToWin(game)
    ? await reviewSeatToWin(game.setup, log, await formsIn(record.id, game), seat)
    : ok([]);
  return toWin.ok ? ok(judgedReview(review.value, toWin.value)) : toWin;
}
