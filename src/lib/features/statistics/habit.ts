import { mistakesIn } from '$lib/features/review/figures';
import { judgeSeat } from '$lib/features/review/judging';
import { sum } from '$lib/rules/dice/dice';
import { ok, type Result } from '$lib/rules/result';
import { lookUpGame } from '$lib/state/games';
import type { StrategyFailure } from '$lib/strategy/failure';
import { habitOf, HABITS, type Habit } from '$lib/strategy/teaching/habits';
import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
import type { ReviewedResult } from './trends';

/** Older games are left out, so that a habit that has been mended is no longer named. */
export const RECENT_GAMES = 20;

/** Once is a slip. */
const FEWEST_TIMES = 2;

const PRACTICE_POSITIONS = 10;

export interface CostlyHabit {
  readonly habit: Habit;
  /** How many games were looked at. */
  readonly games: number;
  readonly times: number;
  /** In all those games together. */
  readonly points: number;
}

/** Takes games oldest first. Null if no kind of mistake was repeated. */
export function costliestHabit(results: readonly ReviewedResult[]): CostlyHabit | null {
  const recent = results.slice(-RECENT_GAMES);
  const mistakes = recent.flatMap((result) => result.mistakes);
  const habits = HABITS.map((habit) => {
    const costs = mistakes.filter((mistake) => mistake.habit === habit).map(({ cost }) => cost);
    return { habit, games: recent.length, times: costs.length, points: sum(costs) };
  });
  return (
    habits.filter(({ times }) => times >= FEWEST_TIMES).sort((a, b) => b.points - a.points)[0] ??
    null
  );
}

/** The player's own mistakes of this kind: those of the newest game first, and its worst first. */
export async function practicePositions(
  results: readonly ReviewedResult[],
  habit: Habit,
): Promise<Result<JudgedDecision[], StrategyFailure>> {
  const positions: JudgedDecision[] = [];
  for (const { game, seat, mistakes } of results.slice(-RECENT_GAMES).reverse()) {
    if (positions.length >= PRACTICE_POSITIONS) break;
    const found =
      mistakes.some((mistake) => mistake.habit === habit) && (await lookUpGame(game.id));
    if (!found || !found.ok) continue;
    const review = await judgeSeat(found.value, seat);
    if (!review.ok) return review;
    positions.push(...mistakesIn(review.value).filter((mistake) => habitOf(mistake) === habit));
  }
  return ok(positions.slice(0, PRACTICE_POSITIONS));
}
