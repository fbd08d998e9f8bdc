import { t } from '$lib/i18n';

/** A game beside its player's best. */
export interface Pace {
  readonly best: number;
  /** How many have been played. */
  readonly rounds: number;
  readonly total: number;
  /** The best game's total after as many rounds. */
  readonly atThatPoint: number;
}

function standing({ best, total, atThatPoint }: Pace): string {
  if (total > best) return t.pace.passed({ points: total - best });
  if (total === atThatPoint) return t.pace.level();
  return t.pace[total > atThatPoint ? 'ahead' : 'behind']({ points: Math.abs(total - atThatPoint) });
}

/** "Your best: 1757", and on a second line "12 ahead of its pace". */
export function paceWords(pace: Pace): string {
  const best = t.pace.best({ total: pace.best });
  return pace.rounds > 0 ? `${best}\n${standing(pace)}` : best;
}
