import type { Dice } from '$lib/rules/dice/dice';
import { boxRule, type Box, type Rules } from '$lib/rules/rulesets';

/** The dice that picture a lower box: as few of its example as score. None where any dice do. */
export function boxDice(rules: Rules, box: Box): Dice {
  if (box === 'chance') return [];
  const rule = boxRule(rules, box);
  const starts = rule.example.map((_, last) => rule.example.slice(0, last + 1));
  return starts.find((dice) => rule.points(dice) > 0) ?? rule.example;
}
