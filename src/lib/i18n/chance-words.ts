import { t } from '.';
import { formatPercent } from './formats';

/** A chance of winning: "43%", "under 1%" or "over 99%". Only a settled one is 0% or 100%. */
export function winningChanceWords(chance: number): string {
  if (chance > 0 && chance < 0.01) return t.chance.under({ percent: formatPercent(0.01) });
  if (chance > 0.99 && chance < 1) return t.chance.over({ percent: formatPercent(0.99) });
  return formatPercent(chance);
}
