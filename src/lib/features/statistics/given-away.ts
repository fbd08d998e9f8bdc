import { readable, type Readable } from 'svelte/store';
import * as v from 'valibot';
import { mistakesIn } from '$lib/features/review/figures';
import { judgeSeat } from '$lib/features/review/judging';
import { ok, type Result } from '$lib/rules/result';
import { readReviews, saveReview } from '$lib/state/reviews';
import type { StrategyFailure } from '$lib/strategy/failure';
import { habitOf, HABITS } from '$lib/strategy/teaching/habits';
import { lookUpGame } from '$lib/state/games';
import type { PlayerResult } from '$lib/features/records/results';
import type { ReviewedResult } from './trends';

export interface GivenAway {
  /** In the order in which they were asked for. */
  readonly reviewed: readonly ReviewedResult[];
  /** How many games are still to be reviewed. */
  readonly waiting: number;
  /** Why the work has stopped. */
  readonly failure: StrategyFailure | null;
}

const Points = v.pipe(v.number(), v.finite(), v.minValue(0));

const SeatFigures = v.object({
  losses: v.object({ holds: Points, box: Points, column: Points }),
  mistakes: v.array(v.object({ habit: v.picklist(HABITS), cost: Points })),
});
type SeatFigures = v.InferOutput<typeof SeatFigures>;

/** What is cached for a game: each seat's figures, or null if nobody has asked for them. */
const Figures = v.array(v.nullable(SeatFigures));
type Figures = v.InferOutput<typeof Figures>;

/** Often enough to look alive, and seldom enough to leave the page alone. */
const REPORT_MS = 400;

/** Null if the game has gone, or cannot be read. */
async function figuresOf({
  game,
  seat,
}: PlayerResult): Promise<Result<SeatFigures | null, StrategyFailure>> {
  const found = await lookUpGame(game.id);
  if (!found.ok || !found.value.game.seats[seat]) return ok(null);
  const review = await judgeSeat(found.value, seat);
  if (!review.ok) return review;
  const mistakes = mistakesIn(review.value).map((mistake) => ({
    habit: habitOf(mistake),
    cost: mistake.cost,
  }));
  return ok({ losses: review.value.losses, mistakes });
}

/**
 * Reviews games with app dice, given oldest first, for as long as it has a subscriber. It begins
 * with the newest, and no game is reviewed twice. Null until the cache has been read.
 */
export const givenAway = (results: readonly PlayerResult[]): Readable<GivenAway | null> =>
  readable<GivenAway | null>(null, (set) => {
    let live = true;

    async function work(): Promise<void> {
      const games = results.map(({ game }) => game);
      const cache = await readReviews(games, Figures).catch(() => new Map<string, Figures>());
      const known = ({ game, seat }: PlayerResult): SeatFigures | null =>
        cache.get(game.id)?.[seat] ?? null;
      const queue = results.filter((result) => !known(result));
      let reportedAt = 0;
      const report = (failure: StrategyFailure | null = null): void => {
        const reviewed = results.flatMap((result) => {
          const figures = known(result);
          return figures ? [{ ...result, ...figures }] : [];
        });
        reportedAt = performance.now();
        if (live) set({ reviewed, waiting: queue.length, failure });
      };

      report();
      for (let next = queue.at(-1); next && live; next = queue.at(-1)) {
        const { game, seat } = next;
        const own = await figuresOf(next);
        if (!own.ok) return report(own.error);
        const earlier = cache.get(game.id);
        const figures = game.seats.map((_, at) =>
          at === seat ? own.value : (earlier?.[at] ?? null),
        );
        cache.set(game.id, figures);
        // On a full disk the figures are simply worked out again next time.
        await saveReview(game, figures).catch(() => {});
        queue.pop();
        if (queue.length === 0 || performance.now() - reportedAt > REPORT_MS) report();
      }
    }

    void work();
    return () => (live = false);
  });
