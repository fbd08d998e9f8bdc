import { t } from '$lib/i18n';
import type { MarkedText } from '$lib/i18n/marks';

/** A game beside its player's best. */
export interface Pace {
  readonly best: number;
  /** How many have been played. */
  readonly rounds: number;
  readonly total: number;
  /** The best game's total after as many rounds. */
  readonly atThatPoint: number;
}

/** "12 ahead of its pace", to follow the best. */
export function paceWords({ best, total, atThatPoint }: Pace): MarkedText {
  if (total > best) return t.pace.passed({ points: total - best });
  const lead = total - atThatPoint;
  if (lead === 0) return t.pace.level();
  return lead > 0 ? t.pace.ahead({ points: lead }) : t.pace.behind({ points: -lead });
}
