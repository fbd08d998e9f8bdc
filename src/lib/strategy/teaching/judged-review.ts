import { sum } from '../../rules/dice/dice';
import { fullRounds } from '../../rules/rulesets';
import { LEAST_COST, NEAR_BEST, type Move, type Question } from '../advice';
import { totalLosses, type Losses, type ReviewedDecision, type SeatReview } from '../review';
import type { WinningDecision } from '../winning/review';

/** A decision measured against what the player was playing for. `cost` leaves out a right gamble. */
export interface JudgedDecision extends ReviewedDecision {
  readonly mistake: boolean;
  /** The chance of winning that it gave away; 0 without rivals. */
  readonly chanceCost: number;
}

/** total = opening + luck − givenAway − gambled + remainder − unplayed */
export interface JudgedReview extends SeatReview {
  /** The points that were rightly given up for a better chance of winning. */
  readonly gambled: number;
  readonly decisions: readonly JudgedDecision[];
}

function kindOf(chosen: Move, best: Move): keyof Losses {
  if ('keep' in chosen || 'keep' in best) return 'holds';
  return chosen.box === best.box ? 'column' : 'box';
}

function judge(byPoints: ReviewedDecision, toWin?: WinningDecision): JudgedDecision {
  if (!toWin) return { ...byPoints, mistake: byPoints.cost > NEAR_BEST, chanceCost: 0 };
  const { question, chosen, best, mistake, chanceCost, gain } = toWin;
  const behind = Math.max(0, toWin.cost - toWin.bestCost);
  const cost = mistake || behind <= NEAR_BEST ? behind : 0;
  const losses =
    Math.abs(cost - byPoints.cost) < LEAST_COST
      ? byPoints.losses
      : { holds: 0, box: 0, column: 0, [kindOf(chosen, best)]: cost };
  return { ...byPoints, question, best, cost, losses, mistake, chanceCost, gain };
}

const endsEarly = ({ card, lastRound = Infinity }: Question): boolean =>
  lastRound < fullRounds(card.rules);

/** `toWin` has the same decisions, for a game with rivals or an early finish. */
export function judgedReview(review: SeatReview, toWin: readonly WinningDecision[]): JudgedReview {
  const decisions = review.decisions.map((decision, at) => judge(decision, toWin[at]));
  const losses = totalLosses(decisions);
  const givenAway = sum(Object.values(losses));
  // When the game ends early, giving up points in rounds that will not be played is no gamble.
  const fromUnplayed = sum(
    decisions.map(({ question, cost }, at) =>
      endsEarly(question) ? (review.decisions[at] as ReviewedDecision).cost - cost : 0,
    ),
  );
  return {
    ...review,
    decisions,
    losses,
    givenAway,
    gambled: review.givenAway - givenAway - fromUnplayed,
    unplayed: review.unplayed + fromUnplayed,
  };
}
