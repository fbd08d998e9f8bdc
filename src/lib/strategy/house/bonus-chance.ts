import { neededOf, openUpperBoxes, type ColumnState } from '../solver/position';

/** The ways in which none of five dice can show a face, one can, and so on. */
const WAYS = [1, 5, 10, 10, 5, 1];
const NEEDS = 64;
const UPPER_SETS = 64;

/** For a column whose bonus is still at stake. */
export type MissChance = (state: ColumnState) => number;

/**
 * The chance of missing the upper bonus, in a rough model: each die written in an upper box shows
 * that box's face with the chance `hit`. One turn spent on one face alone gives 0.42.
 */
export function missChance(hit: number): MissChance {
  const counts = WAYS.map((ways, count) => ways * hit ** count * (1 - hit) ** (5 - count));
  const known = new Float64Array(UPPER_SETS * NEEDS);
  function miss(open: number, needed: number): number {
    if (needed <= 0) return 0;
    if (open === 0) return 1;
    const face = 32 - Math.clz32(open);
    const rest = open ^ (1 << (face - 1));
    return (known[open * NEEDS + needed] ||= counts.reduce(
      (total, chance, count) => total + chance * miss(rest, needed - count * face),
      0,
    ));
  }
  return (state) => miss(openUpperBoxes(state), neededOf(state));
}
