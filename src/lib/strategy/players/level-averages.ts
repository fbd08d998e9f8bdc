import type { Level } from '../../rules/game/game';
import type { Rules } from '../../rules/rulesets';
import { EXPERT_AVERAGES } from './expert-averages';
import measured from './level-averages.json';

/** A level's mean total when it plays alone, from `npm run arena -- --save-averages`. */
export const levelAverage = (rules: Rules, level: Level): number =>
  level === 'expert' ? EXPERT_AVERAGES[rules.id].total : measured[level][rules.id];

/** The share of the Expert's points that a level gives away. */
export const levelShortfall = (rules: Rules, level: Level): number =>
  1 - levelAverage(rules, level) / levelAverage(rules, 'expert');
