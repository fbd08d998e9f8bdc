import { LEVELS, type Level } from '../../rules/game/game';
import { fullRounds, type Rules } from '../../rules/rulesets';
import { levelAverage, levelShortfall } from '../players/level-averages';
import type { SeatReview } from '../review';

export interface Grade {
  /** The nearest level; `learner` is far below Easy. */
  readonly level: Level | 'learner';
  /** What such play scores on a full card, with the luck taken out. */
  readonly average: number;
}

const FEWEST_ROUNDS = 5;

/** Null when too few rounds were played to tell. */
export function gradeOf(rules: Rules, review: SeatReview): Grade | null {
  const rounds = review.expected.length - 1;
  if (rounds < FEWEST_ROUNDS) return null;
  // The levels' averages are totals less luck, so they hold the remainder too.
  const lost = ((review.givenAway - review.remainder) * fullRounds(rules)) / rounds;
  // The averages were measured under the standard rules.
  const best = rules.house ? review.opening : levelAverage(rules, 'expert');
  const averageAt = (level: Level): number => best * (1 - levelShortfall(rules, level));
  const average = Math.max(0, Math.min(best, best - lost));

  const [easy, medium] = [averageAt('easy'), averageAt('medium')];
  if (average < easy - (medium - easy)) return { level: 'learner', average };
  const distance = (level: Level): number => Math.abs(averageAt(level) - average);
  return { level: LEVELS.reduce((a, b) => (distance(b) < distance(a) ? b : a)), average };
}
