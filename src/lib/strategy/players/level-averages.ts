import type { Level } from '../../rules/game/game';
import { hasManyColumns, type Rules } from '../../rules/rulesets';
import { EXPERT_AVERAGES } from './expert-averages';
import measured from './level-averages.json' with { type: 'json' };

/** A level's mean total when it plays alone, from `npm run arena -- --save-averages`. */
export const levelAverage = (rules: Rules, level: Level): number =>
  level === 'expert' ? EXPERT_AVERAGES[rules.id].total : measured[level][rules.id];

/** An order changes how much there is to get wrong. Measured in Classic and Triple, with `--house`. */
const IN_ORDER = {
  oneColumn: { easy: 0.078, medium: 0.042 },
  down: { easy: 0.325, medium: 0.098 },
  across: { easy: 0.26, medium: 0.098 },
};

/** The share of the Expert's points that a level gives away. */
export function levelShortfall(rules: Rules, level: Level): number {
  if (level === 'expert') return 0;
  const order = rules.house?.order;
  if (order) return IN_ORDER[hasManyColumns(rules) ? order : 'oneColumn'][level];
  return 1 - measured[level][rules.id] / EXPERT_AVERAGES[rules.id].total;
}
