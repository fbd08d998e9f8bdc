import { t } from '$lib/i18n';
import { moveWords } from '$lib/i18n/advice-words';
import { winningChanceWords } from '$lib/i18n/chance-words';
import { joinSentences } from '$lib/i18n/formats';
import { cardTotal } from '$lib/rules/card/card';
import {
  isMistake,
  NEAR_BEST,
  NEAR_BEST_CHANCE,
  type Option,
  type Question,
} from '$lib/strategy/advice';
import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';
import { DECISIVE_CHANCE, pointsScored, type Ledger } from './figures';

function luckWords(luck: number, computer: boolean): string {
  if (luck === 0) return t.review.verdict.averageDice();
  const values = { computer, points: Math.abs(luck) };
  return luck > 0 ? t.review.verdict.goodDice(values) : t.review.verdict.badDice(values);
}

/** "The dice gave you 84 points. Your choices cost 61." */
export function verdictWords({ luck, givenAway }: Ledger, computer: boolean): string {
  const choices = givenAway
    ? t.review.verdict.choices({ computer, points: givenAway })
    : t.review.verdict.bestChoices({ computer });
  return joinSentences(luckWords(luck, computer), choices);
}

/** What a mistake cost: points, unless it cost none or is ranked by its chance. */
export const costWords = ({
  cost,
  chanceCost,
}: Pick<JudgedDecision, 'cost' | 'chanceCost'>): string =>
  cost > NEAR_BEST && chanceCost < DECISIVE_CHANCE
    ? t.review.cost.points({ points: Math.round(cost) })
    : t.review.cost.chance({ chance: winningChanceWords(chanceCost) });

/** Why a decision was a good one. */
export function gainWords(decision: JudgedDecision): string {
  const { gain, question } = decision;
  if (!gain) return t.review.gain.rightBox({ points: pointsScored(decision) });
  const move = moveWords(question, gain.obvious);
  return gain.points > 0
    ? t.review.gain.points({ move, points: Math.round(gain.points) })
    : t.review.gain.gamble({ move });
}

/** How the race stood, without which a gamble cannot be found. */
export function raceWords({ card, rivals = [] }: Question): string | null {
  const totals = rivals.map((rival) => ('total' in rival ? rival.total : cardTotal(rival)));
  const [own, best] = [cardTotal(card), Math.max(...totals)];
  return rivals.length > 0 && (own || best) ? t.review.retry.race({ own, best }) : null;
}

/** What another try at a decision is told. It does not give the best move away. */
export function tryWords(tried: Option, played: Option, best: Option): string {
  if (tried === best) return t.review.retry.isBest();
  if (!isMistake(tried, best)) return t.review.retry.nearBest();
  const chanceCost = (best.chance ?? 0) - (tried.chance ?? 0);
  const cost = costWords({ cost: tried.cost - best.cost, chanceCost });
  if (tried === played) return joinSentences(t.review.retry.asPlayed(), cost);
  const likelier = (tried.chance ?? 0) - (played.chance ?? 0);
  const gained = Math.abs(likelier) > NEAR_BEST_CHANCE ? likelier : played.cost - tried.cost;
  return joinSentences(gained > 0 ? t.review.retry.better() : t.review.retry.noBetter(), cost);
}
