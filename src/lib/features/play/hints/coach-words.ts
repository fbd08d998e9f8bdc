import { t } from '$lib/i18n';
import { moveWords, reasonWords } from '$lib/i18n/advice-words';
import { winningChanceWords } from '$lib/i18n/chance-words';
import { joinSentences } from '$lib/i18n/formats';
import type { Rules } from '$lib/rules/rulesets';
import { NEAR_BEST, type Option } from '$lib/strategy/advice';

/** The better move, by how much, and the hint's reason for it. */
export function correctionWords(rules: Rules, chosen: Option, best: Option): string {
  const move = moveWords(rules, best.move);
  const points = chosen.cost - best.cost;
  const reason = reasonWords(rules, best.reason);
  if (points > NEAR_BEST) {
    // "Fewer points, but…" is said of some third move, and would deny the first sentence.
    const fits = best.reason.code !== 'betterChance';
    return joinSentences(t.coach.better({ move, points: Math.round(points) }), fits && reason);
  }
  // The reason for a gamble gives its chances already.
  if (best.reason.code === 'cannotWin' || best.reason.code === 'betterChance') {
    return joinSentences(t.coach.betterGamble({ move }), reason);
  }
  const better = winningChanceWords(best.chance ?? 0);
  const worse = winningChanceWords(chosen.chance ?? 0);
  return joinSentences(t.coach.betterChance({ move, better, worse }), reason);
}

export const praiseWords = (rules: Rules, { move, reason }: Option): string =>
  joinSentences(t.coach.wellChosen({ move: moveWords(rules, move) }), reasonWords(rules, reason));
