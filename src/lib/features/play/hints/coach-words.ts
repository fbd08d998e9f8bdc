import { t } from '$lib/i18n';
import { moveWords, whyBetter } from '$lib/i18n/advice-words';
import { joinSentences } from '$lib/i18n/formats';
import { NEAR_BEST, type Option, type Question } from '$lib/strategy/advice';

/** The better move, by how much, and what it gains over the one chosen. */
export function correctionWords(question: Question, chosen: Option, best: Option): string {
  const move = moveWords(question, best.move);
  const points = chosen.cost - best.cost;
  return joinSentences(
    points > NEAR_BEST
      ? t.coach.better({ move, points: Math.round(points) })
      : t.coach.betterGamble({ move }),
    whyBetter(question.card.rules, best, chosen),
  );
}

/** A hard choice, and what it gains over the obvious one. */
export const praiseWords = (question: Question, best: Option, obvious: Option): string =>
  joinSentences(
    t.coach.wellChosen({ move: moveWords(question, best.move) }),
    whyBetter(question.card.rules, best, obvious),
  );
