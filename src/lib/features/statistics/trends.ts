import type { Losses } from '$lib/strategy/review';
import type { Habit } from '$lib/strategy/teaching/habits';
import type { PlayerResult } from '$lib/features/records/results';
import { mean } from './statistics';

/** As many as a narrow phone can show apart. */
const MOST_STEPS = 20;

/** One game, or the mean of several in a row. */
export interface Step<Value> {
  /** When the last of its games ended. */
  readonly date: number;
  readonly games: number;
  /** How many of them had hints or the coach. */
  readonly hinted: number;
  readonly value: Value;
}

/** Runs of games whose lengths differ by one at most, so that every step is as steady as the next. */
function stepsOf<T extends PlayerResult, Value>(
  results: readonly T[],
  average: (run: readonly T[]) => Value,
): Step<Value>[] {
  const count = Math.min(MOST_STEPS, results.length);
  const edge = (step: number): number => Math.floor((step * results.length) / count);
  return Array.from({ length: count }, (_, step) => {
    const run = results.slice(edge(step), edge(step + 1));
    const hinted = run.filter(({ own }) => own.hinted).length;
    return {
      date: run.at(-1)?.game.finishedAt ?? 0,
      games: run.length,
      hinted,
      value: average(run),
    };
  });
}

export const totalsTrend = (results: readonly PlayerResult[]): Step<number>[] =>
  stepsOf(results, (run) => mean(run.map(({ own }) => own.total)));

export interface ReviewedResult extends PlayerResult {
  readonly losses: Losses;
  readonly mistakes: readonly { readonly habit: Habit; readonly cost: number }[];
}

export function meanLosses(results: readonly ReviewedResult[]): Losses {
  const of = (kind: keyof Losses): number => mean(results.map(({ losses }) => losses[kind]));
  return { holds: of('holds'), box: of('box'), column: of('column') };
}

export const lossesTrend = (results: readonly ReviewedResult[]): Step<Losses>[] =>
  stepsOf(results, meanLosses);
