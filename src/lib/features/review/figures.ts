import { offerFor, worthOf } from '$lib/rules/card/offers';
import type { JudgedDecision, JudgedReview } from '$lib/strategy/teaching/judged-review';

const MISTAKES_SHOWN = 5;

/** So much of the chance of winning matters more than any points. */
export const DECISIVE_CHANCE = 0.1;

const decisive = (chance: number): number => (chance >= DECISIVE_CHANCE ? chance : 0);

/** The worst first. */
export const mistakesIn = ({ decisions }: JudgedReview): JudgedDecision[] =>
  decisions
    .filter(({ mistake }) => mistake)
    .sort((a, b) => decisive(b.chanceCost) - decisive(a.chanceCost) || b.cost - a.cost);

export const costliest = (review: JudgedReview): JudgedDecision[] =>
  mistakesIn(review).slice(0, MISTAKES_SHOWN);

export const pointsScored = ({ question: { card, dice }, chosen }: JudgedDecision): number =>
  'keep' in chosen ? 0 : worthOf(offerFor(card, dice, chosen));

/** The hard choice that gained most; without one, the rightly chosen box that scored most. */
export function bestDecision({ decisions }: JudgedReview): JudgedDecision | undefined {
  const hard = decisions.flatMap((decision) =>
    decision.gain ? { decision, ...decision.gain } : [],
  );
  const [hardest] = hard.sort(
    (a, b) => decisive(b.chance) - decisive(a.chance) || b.points - a.points,
  );
  const right = decisions.filter((decision) => !decision.mistake && pointsScored(decision) > 0);
  return hardest?.decision ?? right.sort((a, b) => pointsScored(b) - pointsScored(a))[0];
}

/** A review in whole points, which add up exactly as those of a `JudgedReview` do. */
export type Ledger = Pick<
  JudgedReview,
  'total' | 'opening' | 'luck' | 'givenAway' | 'gambled' | 'unplayed' | 'remainder'
>;

/** What rounding leaves over goes to the remainder, never to luck. */
export function ledgerOf(review: JudgedReview): Ledger {
  const { total } = review;
  const opening = Math.round(review.opening);
  const luck = Math.round(review.luck);
  const givenAway = Math.round(review.givenAway);
  const gambled = Math.round(review.gambled);
  const unplayed = Math.round(review.unplayed);
  const remainder = total - (opening + luck - givenAway - gambled - unplayed);
  return { total, opening, luck, givenAway, gambled, unplayed, remainder };
}
