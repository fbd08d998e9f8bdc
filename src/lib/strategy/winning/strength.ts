import { UPPER_BOXES } from '../../rules/card/boxes';
import type { Level } from '../../rules/game/game';
import type { Form } from '../../rules/players/form';
import { fullRounds, hasManyColumns, type Rules } from '../../rules/rulesets';
import { levelShortfall } from '../players/level-averages';
import type { Normal } from './outlook';

/** A computer plays at its level, and a person much as they have before. */
export type Strength = Level | Form;

/** A person starts as if they had played so many games as a casual player. */
const CASUAL_GAMES = 4;

/** The share of best play's points that a player gives away in a game, when best play averages `best`. */
export function shortfallOf(strength: Strength, rules: Rules, best: number): number {
  if (typeof strength === 'string') return levelShortfall(rules, strength);
  const casual = (levelShortfall(rules, 'easy') + levelShortfall(rules, 'medium')) / 2;
  const { games, points } = strength;
  // Nobody is better than best play: higher totals were luck.
  return Math.max(0, (CASUAL_GAMES * casual + games - points / best) / (CASUAL_GAMES + games));
}

/** Fitted to the levels' games. One column loses most early, while its bonus is at stake. */
const EARLINESS = { oneColumn: 1.2, easy: 0.97, medium: 1.05, person: 1 };

/** The share of a game's slips that fall in its last so many turns. The very last has next to none. */
export function shareOfSlips(strength: Strength, rules: Rules, turns: number): number {
  if (strength === 'expert' || turns <= 1) return 0;
  const shareOf = (rounds: number): number => Math.min(1, (turns - 1) / (rounds - 1));
  const rounds = fullRounds(rules);
  if (hasManyColumns(rules)) {
    return shareOf(rounds) ** EARLINESS[typeof strength === 'string' ? strength : 'person'];
  }
  // Filled from the top, an upper box leaves only one thing to hold.
  if (rules.house?.order) return shareOf(rounds - UPPER_BOXES.length);
  return shareOf(rounds) ** EARLINESS.oneColumn;
}

/** Slips also make a total less certain. Fitted to the same games. */
const WIDENING = 1.08;

export const weakerNormal = (normal: Normal, loss: number): Normal =>
  loss > 0 ? { mean: normal.mean - loss, spread: normal.spread * WIDENING } : normal;

const TILTS = 4;

/**
 * The chances of 0, 1, 2… points, tilted until their mean is `loss` lower. What could happen still
 * can, and nothing else.
 */
export function weakerDistribution(chances: Float64Array, loss: number): Float64Array {
  let tilted = chances;
  const meanOf = (value: (points: number) => number): number =>
    tilted.reduce((mean, chance, points) => mean + chance * value(points), 0);
  const start = meanOf((points) => points);
  const target = Math.max(start - loss, start / 2);
  for (let tilt = 0; tilt < TILTS && loss > 0; tilt++) {
    // Newton's method: as the tilt grows, the mean falls at the rate of the variance.
    const mean = meanOf((points) => points);
    const variance = meanOf((points) => (points - mean) ** 2);
    if (variance < 1) break;
    const weight = (points: number): number => Math.exp(((target - mean) / variance) * points);
    const weights = meanOf(weight);
    tilted = tilted.map((chance, points) => (chance * weight(points)) / weights);
  }
  return tilted;
}
