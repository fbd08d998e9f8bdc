import { sum } from '$lib/rules/dice/dice';
import type { Losses } from '$lib/strategy/review';

/** In the order in which they are listed and stacked. */
export const LOSS_KINDS = ['holds', 'box', 'column'] as const;

/** In whole points that add up to the rounded total. The largest fractions are rounded up. */
export function wholeLosses(losses: Losses): Losses {
  const whole = { ...losses };
  for (const kind of LOSS_KINDS) whole[kind] = Math.floor(losses[kind]);
  const totalOf = (parts: Losses): number => sum(LOSS_KINDS.map((kind) => parts[kind]));
  const missing = Math.round(totalOf(losses)) - totalOf(whole);
  const byFraction = [...LOSS_KINDS].sort((a, b) => (losses[b] % 1) - (losses[a] % 1));
  for (const kind of byFraction.slice(0, missing)) whole[kind]++;
  return whole;
}
