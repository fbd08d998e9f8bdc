import { rulesFor, type RulesChoice } from '$lib/rules/house';
import type { Rules } from '$lib/rules/rulesets';

/** The wanted rules if they are offered; else the same game, standard if possible; else the first. */
export function rulesOnShow(
  offered: readonly Rules[],
  wanted: RulesChoice | null,
): Rules | undefined {
  if (!wanted) return offered[0];
  const sameGame = offered.filter(({ id }) => id === wanted.rules);
  return (
    sameGame.find((rules) => rules === rulesFor(wanted)) ??
    sameGame.find(({ house }) => !house) ??
    sameGame[0] ??
    offered[0]
  );
}
